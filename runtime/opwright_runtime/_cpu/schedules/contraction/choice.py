"""One way to compute a product, with a rough count of its cycles. The cheapest is taken."""

import math
from typing import Literal, NamedTuple

from ...._dtypes import itemsize, raw_dtype
from ...._ir.sizes import hint
from ...frames.tiles import TileShape
from .product import NAxis, Product

Placement = Literal["direct", "staged", "packed"]  # as they lie; copied block by block; laid out beforehand


class Choice(NamedTuple):
    cycles: float
    method: Literal["tiles", "depthwise", "winograd"]
    shape: TileShape
    columns: NAxis
    batches: tuple[NAxis, ...]
    stages_x: bool
    stages_y: bool
    weights: Placement = "packed"
    channels_last: bool = True  # of the staged x
    outputs: int = 1  # along each axis of one of Winograd's tiles


def kernel_dtype(dtype: str) -> str:
    """The dtype whose bits kernels work on. Unsigned sums wrap just as signed ones do."""
    return {"uint32": "int32", "uint64": "int64"}.get(dtype, raw_dtype(dtype))


def column_axis(product: Product, shares_x: bool) -> tuple[NAxis, tuple[NAxis, ...]]:
    """The best N axis for vectors to lie along, of those that share x or of the rest; and the others."""
    axes = [axis for axis in product.n_axes if (axis.x == 0) == shares_x]
    columns = max(axes, key=lambda axis: hint(axis.extent) * (4 if axis.y == 1 else 1), default=NAxis(1))
    columns = product.n_axes[-1] if product.has_runs else columns
    # Those that share x go first, so that neighbouring blocks can share its staged copy too.
    others = sorted((axis for axis in product.n_axes if axis is not columns), key=lambda axis: axis.x != 0)
    return columns, tuple(others)


def stores_in_place(product: Product, shape: TileShape, columns: NAxis) -> bool:
    fits = shape.requantizes or kernel_dtype(product.y.dtype) == shape.result
    return fits and shape.stores(columns.extent) and (columns.extent == 1 or columns.y == 1)


def reads_residual(product: Product, shape: TileShape, columns: NAxis) -> bool:
    """Whether tiles can read it as it lies, if there is one."""
    side_by_side = columns.extent == 1 or columns.residual == 1
    return product.epilogue.residual is None or (side_by_side and shape.stores(columns.extent))


def x_staging_cycles(product: Product, depth: int, operand: str, transposes: bool) -> float:
    read = product.rows * product.taps * product.m_axes[-1].run
    cells = min(math.prod(axis.reach(axis.extent) for axis in product.m_axes), read)
    return cells * depth * ((0.5 if depth >= 8 else 3) if transposes else 0.05 * itemsize(operand))


def y_staging_cycles(product: Product, width: int) -> float:
    return product.rows * (8 + width * (0.5 if width >= 8 else 1.5))
