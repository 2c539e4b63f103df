"""Adds the launches that lay out a product's weights and the values that each of its columns has."""

import hashlib
import math
from collections.abc import Callable, Sequence
from operator import index
from typing import NamedTuple

import numpy as np

from ...._dtypes import STORAGE, Array, itemsize
from ...._host.memory import aligned_bytes
from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.sizes import at_most
from ...._ir.views import View, constant, dense_strides
from ...._plan.planner import Planner
from ...frames.contraction import PackHeader
from ...frames.tiles import TileShape
from ...run.folding import fold
from .choice import Choice, kernel_dtype
from .product import NAxis, Product
from .tables import offsets


class ColumnValues(NamedTuple):
    """The scale or slope of each column, and its shift. For a quantised result both count its steps.

    The factors and the shifts of each of the epilogue's affine steps follow the slopes, `pitch` apart, and
    then the scales of compact weights.
    """

    factors: View
    shifts: View
    strides: tuple[int, ...]  # for a column, and along each batch axis
    pitch: int


def _in_panels(shape: TileShape, extent: int) -> Array:
    """The column in each lane of each panel. A ragged last panel moves back over its neighbour."""
    starts = np.minimum(np.arange(0, extent, shape.columns), max(extent - shape.columns, 0))
    return np.asarray(np.minimum((starts[:, None] + np.array(shape.lane_columns)).ravel(), extent - 1))


def packed_weights(
    planner: Planner,
    product: Product,
    choice: Choice,
    terms: Array,
    x_zero: int = 0,
    zero_offset: int = 0,
    halves: bool = False,
    then: Callable[[View], Launch] | None = None,
) -> tuple[View, tuple[int, ...]]:
    """Panels of the weights at the offsets `terms`, and their strides for a column and each batch axis.

    With `halves`, the terms come twice and each time give half of a weight. `then` packs the result further.
    """
    epilogue, shape, columns, batches = product.epilogue, choice.shape.panel, choice.columns, choice.batches
    chosen = _in_panels(shape, columns.extent)
    places, values = (_table(batches, columns, chosen, name) for name in ("w", "values"))
    factor = np.ones(1) if shape.requantizes or shape.compact else epilogue.scale[values]
    # The dot form reads along the terms, so there each column is a panel of its own.
    panel = (1, 1) if shape.form == "dot" else (shape.columns, shape.lanes)
    affine = (epilogue.w_zero[values], factor, np.zeros(1))
    terms = np.tile(terms, 2) if halves else terms
    pack = pack_launch(
        planner, product.w, shape.weight, panel, places, affine, terms, x_zero, zero_offset, halves
    )
    launches = [pack] if then is None else [pack, then(pack.writes[0])]
    if shape.compact:
        (narrowing := planner.plain()).converted(pack.writes[0], shape.compact)
        launches += narrowing.launches
    view = add_packing(planner, launches)
    length = view.size // len(places)
    return view, (length, *dense_strides([*(axis.extent for axis in batches), len(chosen) * length])[:-1])


def column_values(planner: Planner, product: Product, choice: Choice) -> ColumnValues:
    """There are at least a tile's worth. Only where a tile's lanes are out of order do they lie in panels."""
    epilogue, bias, shape, columns = product.epilogue, product.epilogue.bias, choice.shape, choice.columns
    varying = [axis if axis.bias or axis.values else axis._replace(extent=1) for axis in choice.batches]
    width = index(columns.extent if columns.bias or columns.values else at_most(columns.extent))
    chosen = np.minimum(np.arange(max(width, shape.columns)), width - 1)
    if shape.form == "zipped":
        chosen = _in_panels(shape, columns.extent)
    dense = dense_strides([*(axis.extent for axis in varying), len(chosen)])
    strides = (1, *(stride if axis.extent > 1 else 0 for axis, stride in zip(varying, dense)))
    values, places = (_table(varying, columns, chosen, name) for name in ("values", "bias"))

    step = 1.0 if product.y.quant is None else product.y.quant.scales[0]
    affine = (epilogue.bias_zero[values], epilogue.bias_scale[values] / step, epilogue.shift[values] / step)
    if bias is None:
        shifts = _table_of(affine[2], shape.factor)
    elif (
        kernel_dtype(bias.dtype) == shape.factor
        and np.array_equal(places, np.arange(len(places)))
        and all(np.all(array == plain) for array, plain in zip(affine, (0, 1, 0)))
    ):
        shifts = bias
    else:
        shifts = add_packing(
            planner, [pack_launch(planner, bias, shape.factor, (1, 1), places, affine, offsets([]))]
        )
    slopes = epilogue.slope if product.y.quant is None else epilogue.scale / step
    if slopes is None and not epilogue.affines and not shape.compact:
        return ColumnValues(shifts, shifts, strides, 0)
    arrays = [np.ones_like(epilogue.scale) if slopes is None else slopes]
    arrays += [array for each in epilogue.affines for array in (each.factor, each.shift)]
    arrays += [epilogue.scale] if shape.compact else []
    factors = _table_of(np.concatenate([array[values] for array in arrays]), shape.factor)
    return ColumnValues(factors, shifts, strides, len(values))


def _table(batches: Sequence[NAxis], columns: NAxis, chosen: Array, stride: str) -> Array:
    outer = offsets((axis.extent, getattr(axis, stride)) for axis in batches)
    return np.asarray(outer[:, None] + chosen * getattr(columns, stride)).ravel()


def _table_of(values: Array, dtype: str) -> View:
    table = aligned_bytes(values.size * itemsize(dtype), "a table").view(STORAGE[dtype])
    with np.errstate(over="ignore"):
        table[:] = values
    return constant(table)


def pack_launch(
    planner: Planner,
    source: View,
    dtype: str,
    panel: tuple[int, int],
    places: Array,
    affine: tuple[Array, Array, Array],
    terms: Array,
    x_zero: int = 0,
    zero_offset: int = 0,
    halves: bool = False,
) -> Launch:
    """Each column has a place in the source, and becomes `(source - affine[0]) * affine[1] + affine[2]`.

    `panel` is its columns and their lanes. Bytes have `zero_offset` added, and are followed by one step that
    makes up for `x_zero`.
    """
    word = dtype if itemsize(dtype) >= 4 else "int32"
    depth, (width, lanes) = itemsize(word) // itemsize(dtype), panel
    steps = len(terms) // depth
    length = steps + 1 if dtype == "int8" else steps
    tables = [constant(places), *(_table_of(np.broadcast_to(array, places.shape), word) for array in affine)]
    order = np.argsort(terms[::depth], kind="stable")  # so that the source is read from end to end
    header = PackHeader(
        steps=steps,
        columns=width,
        panel_words=length * width,
        x_zero=x_zero,
        zero_offset=zero_offset,
        first_half=steps // 2 if halves else 0,
    )
    frame = np.concatenate([header, terms, order])
    kernel = shared_kernel("product_pack", (kernel_dtype(source.dtype), dtype, lanes))
    result = planner.allocate((len(places) * length * depth,), dtype)
    return Launch(
        kernel, frame, (source, *tables), (result,), len(places) // width, result.size / math.sqrt(lanes)
    )


def add_packing(planner: Planner, launches: Sequence[Launch]) -> View:
    """The result of launches that start with a `pack_launch`. Constant weights are packed now, once."""
    source, *tables = launches[0].reads
    digest = hashlib.sha256(np.asarray(launches[0].frame).tobytes())
    for table in tables:
        digest.update(np.asarray(table.value).tobytes())
    key = (*(each.kernel for each in launches), source.buffer, source.offset, digest.digest())
    if source.buffer.constant is None:
        for launch in launches:
            planner.add(launch)
        return launches[-1].writes[0]
    if key not in planner.memo:
        fold(launches)
        planner.memo[key] = launches[-1].writes[0]
    known: View = planner.memo[key]
    return known
