"""Depthwise convolutions: a window of registers slides along each row, which saves most of the loads."""

import math
from collections.abc import Iterator

import numpy as np

from ...._dtypes import itemsize
from ...._host import target
from ...._ir.shared import shared_kernel
from ...._ir.sizes import words
from ...._rounding import ceil_div, round_up
from ...frames.contraction import NO_TERM, DepthwiseHeader
from ...frames.records import flatten
from ...frames.tiles import DepthwiseShape, TileShape, byte_operand, vector_cycles
from .choice import (
    Choice,
    column_axis,
    kernel_dtype,
    reads_residual,
    stores_in_place,
    x_staging_cycles,
    y_staging_cycles,
)
from .images import image_axes, image_words, on_open_image
from .layout import BlockKernel, BlockLayout
from .packing import column_values, packed_weights
from .product import Product
from .tiling import epilogue_words

_MOST_TAPS = 7  # along one axis


def choices(product: Product) -> Iterator[Choice]:
    axes = image_axes(product)
    columns, batches = column_axis(product, shares_x=False)
    if axes is None or product.summand is not None or product.depth != 1 or columns.x == 0:
        return
    _, height, width = axes
    if (
        max(height.taps, width.taps) > _MOST_TAPS
        or width.stride > 2
        or (width.dilation > 1 and width.taps > 1)
    ):
        return
    for shape in _shapes(product):
        if columns.extent < shape.columns or not reads_residual(product, shape, columns):
            continue
        each = vector_cycles(shape.lanes * itemsize(shape.total))
        step = max(product.taps, height.taps * width.stride * 2) * each + 2
        if shape.is_narrow:
            groups = ceil_div(height.taps, 4)
            step = shape.vectors * each * (groups * (width.taps + width.stride) * 0.6 + 2.5) + 1
        line = (width.extent + 1) * step + 20
        cycles = ceil_div(columns.extent, shape.columns) * product.rows // width.extent * line + 150
        stages_x = columns.x != 1 or not (shape.is_narrow or kernel_dtype(product.x.dtype) == shape.operand)
        if stages_x:
            cycles += x_staging_cycles(product, columns.extent, shape.operand, columns.x != 1)
        stages_y = not stores_in_place(product, shape, columns)
        if stages_y:
            cycles += y_staging_cycles(product, columns.extent)
        cycles *= math.prod(axis.extent for axis in batches)
        yield Choice(cycles, "depthwise", shape, columns, batches, stages_x, stages_y)


def for_open_sizes(product: Product, typical: Choice) -> Choice | None:
    return on_open_image(product, typical, shares_x=False)


def _shapes(product: Product) -> list[TileShape]:
    requantizes, operand = product.y.quant is not None, byte_operand()
    lowest = 0 if product.w.dtype == "quint8" else -128
    if requantizes and product.is_quantized and operand and (product.epilogue.w_zero > lowest).all():
        widths = [lanes for lanes in (16, 8, 4) if 4 * lanes <= target.VECTOR_BYTES]
        sizes = [*((4, lanes) for lanes in widths), (2, 4)]
        return [TileShape("zipped", operand, 1, vectors, lanes, True) for vectors, lanes in sizes]
    if product.total not in ("float32", "float64") or (requantizes and product.total != "float32"):
        return []
    widths = [nbytes // itemsize(product.total) for nbytes in (64, 32, 16) if nbytes <= target.VECTOR_BYTES]
    return [TileShape("lanes", product.total, 1, 1, lanes, requantizes) for lanes in widths]


def block_kernel(layout: BlockLayout) -> BlockKernel:
    planner, product, choice, shape = layout.planner, layout.product, layout.choice, layout.shape
    _, height, width = image_axes(product) or ()
    # Column after column of the window. Bytes come in fours, from the rows of one column.
    terms = np.full((width.taps, round_up(height.taps, shape.depth)), NO_TERM)
    terms[:, : height.taps] = np.arange(width.taps)[:, None] * width.w + np.arange(height.taps) * height.w
    halves = shape.is_narrow and product.w_zero_offset != 0
    x_zero = product.epilogue.x_zero - layout.x_shift
    w, strides = packed_weights(planner, product, choice, terms.ravel(), x_zero, halves=halves)
    flips = shape.is_narrow and layout.x_shift != 0 and not choice.stages_x
    variant = DepthwiseShape(shape._replace(flips=flips), height.taps, width.taps, width.stride, halves)
    filler = x_zero % 256 if shape.is_narrow else 0
    if flips:
        filler ^= 128
    values = column_values(planner, product, choice)
    header = DepthwiseHeader(image_words(layout), epilogue_words(product, values), strides[0], filler)
    kernel = shared_kernel("product_depthwise", variant)
    return BlockKernel(kernel, words(flatten(header)), w, strides, values, scratch=64)
