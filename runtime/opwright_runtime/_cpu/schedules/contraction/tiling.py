"""The general method: register tiles that find their rows and the steps of their sums in tables."""

import math
from collections.abc import Sequence

import numpy as np

from ...._dtypes import Array, itemsize
from ...._host import target
from ...._ir.open_tables import table_words
from ...._ir.shared import shared_kernel
from ...._ir.sizes import at_most, hint, is_open, smaller, words
from ...._rounding import ceil_div, round_up
from ...frames.contraction import (
    GATE,
    HIGH,
    LOW,
    NO_TERM,
    RESIDUAL,
    SLOPE,
    AffineSteps,
    ByteLimits,
    EpilogueWords,
    FloatLimits,
    Prefetch,
    TilesHeader,
    TileTables,
    WeightStrides,
)
from ...frames.records import flatten, word_count
from ...frames.tables import row_offsets
from ...frames.tiles import TermVariant, TileShape
from ..words import float_bits
from .layout import BlockKernel, BlockLayout, StagedBlock
from .moves import move_frame, whole
from .packing import ColumnValues, column_values, packed_weights
from .product import Product
from .tables import in_steps, offsets

_AHEAD_CYCLES = 800  # about what main memory takes to answer
_WORTH_WIDENING = 96  # rows in a block
_NO_EPILOGUE, _NO_PREFETCH = EpilogueWords(), Prefetch()


def packed_strides(shape: TileShape, column: int) -> WeightStrides:
    if shape.form == "dot":
        return WeightStrides(shape.lanes, column, 0, column)
    # A tile of several panels moves back by whole ones. A lone ragged panel has been packed moved back.
    starts = (0, column) if shape.panels > 1 else (column, 0)
    return WeightStrides(shape.panel.columns * shape.depth, *starts, shape.panel.columns * column)


def epilogue_words(product: Product, values: ColumnValues) -> EpilogueWords:
    epilogue, quant = product.epilogue, product.y.quant
    if quant is not None:
        flip = 128 if product.y.dtype == "quint8" else 0
        point = quant.zero_points[0] - flip
        bounds = np.rint(np.array([epilogue.low, epilogue.high]) / quant.scales[0]) + point
        low, high = np.clip(bounds, -128, 127).astype(int).tolist()
        return EpilogueWords(limits=FloatLimits(*ByteLimits(point, low, high, flip)))
    present = {
        RESIDUAL: epilogue.residual is not None,
        SLOPE: epilogue.slope is not None,
        LOW: epilogue.low > -math.inf,
        HIGH: epilogue.high < math.inf,
        GATE: epilogue.gate is not None,
    }
    numbers = (epilogue.low, epilogue.high, *(epilogue.gate or (0, 0)))
    steps = sum(bit for bit, is_on in present.items() if is_on)
    divisions = sum(1 << number for number, step in enumerate(epilogue.affines) if step.divides)
    affines = AffineSteps(len(epilogue.affines), divisions, values.pitch)
    return EpilogueWords(steps, FloatLimits(*map(float_bits, numbers)), affines)


def tile_frame(
    shape: TileShape,
    rows: Sequence[Array],
    steps: Array,
    block: int,
    weights: WeightStrides,
    epilogue: EpilogueWords = _NO_EPILOGUE,
    gain: float = 1,
    terms: int | None = None,
    extra: Sequence[int] | Array = (),
    prefetch: Prefetch = _NO_PREFETCH,
) -> Array:
    """`rows` holds the offset of each row in x, y and the residual, and `steps` that of each step in x.

    `gain` multiplies float sums, where the weights are not packed with it. `extra` is what only
    some kernels read: a summand's scalars, or the weights of the rows' sums. `terms` counts what the
    steps cover, where the last one may be short or the table longer than the sum.
    """
    # A block with too few rows for a tile does its last one again.
    enough = np.minimum(np.arange(max(len(rows[0]), shape.rows)), len(rows[0]) - 1)
    whole_steps, tail = (len(steps), 0) if terms is None else divmod(terms, shape.depth)
    tables = [*(table[enough] for table in rows), steps, np.array(extra, np.int64)]
    starts = word_count(TilesHeader) + np.cumsum([0, *map(len, tables[:-1])])
    header = TilesHeader(
        steps=whole_steps,
        pass_steps=block,
        tail=tail,
        weights=weights,
        tables=TileTables(*starts),
        epilogue=epilogue,
        gain=float_bits(gain),
        prefetch=prefetch,
    )
    return np.concatenate([words(flatten(header)), *tables])


def block_kernel(layout: BlockLayout) -> BlockKernel:
    planner, product, choice, shape = layout.planner, layout.product, layout.choice, layout.shape
    m_axes, columns, batches = product.m_axes, choice.columns, choice.batches
    taps = [(axis.taps, gap * stride) for axis, gap, stride in zip(m_axes, layout.gaps, layout.x_strides)]
    # Only the slowest axis of a table can be longer than it need be.
    depths = [
        at_most(k.extent) if n == 0 and product.taps == 1 else k.extent for n, k in enumerate(product.k_axes)
    ]
    summed = zip(depths, layout.x_strides[len(m_axes) :])
    x_terms, w_block, extra = offsets([*taps, *summed]), None, np.zeros(0, np.int64)
    if choice.weights == "packed":
        steps, terms = in_steps(x_terms, product.w_terms, shape.depth)
        x_zero = product.epilogue.x_zero - layout.x_shift
        zero_offset = (product.w_zero_offset or 0) if shape.sums_rows else 0
        w, w_strides = packed_weights(planner, product, choice, terms, x_zero, zero_offset)
        if shape.sums_rows:
            extra = np.where(terms == NO_TERM, 0, zero_offset).astype(np.int8).view(np.int32)
        w_steps = packed_strides(shape, w_strides[0])
    else:
        (term,) = product.k_axes
        w, w_strides, steps = product.w, (columns.w, *(axis.w for axis in batches)), x_terms[:: shape.depth]
        w_steps = WeightStrides(term.w * shape.depth, 0, columns.w, columns.w)
        if choice.weights == "staged":
            w_block, w_steps = _staged_weights(layout)

    x_steps = [axis.stride * stride for axis, stride in zip(m_axes, layout.x_strides)]
    rows = [_row_offsets(layout, each) for each in (x_steps, layout.y_strides, [a.residual for a in m_axes])]
    counted = product.depth * product.taps if shape.form == "dot" or choice.weights != "packed" else None
    usual_steps = len(steps) if counted is None else ceil_div(hint(counted), shape.depth)
    if shape.compact and shape.panels == 1 and min(hint(layout.rows), hint(product.rows)) >= _WORTH_WIDENING:
        shape = shape._replace(widens=True)
    kernel = shared_kernel("product_tiles", shape)
    if product.summand is not None:
        stage, types, flags, swapped, scalars = product.summand
        kernel = stage.kernel("cpu", "contraction", TermVariant(shape, types, flags, swapped))
        extra = np.array(scalars, np.int64)
    gain = 1 if choice.weights == "packed" else product.epilogue.scale[0]
    block, ahead = layout.blocking.steps, _prefetch_distances(layout, usual_steps)
    values = column_values(planner, product, choice)
    frame = tile_frame(
        shape, rows, steps, block, w_steps, epilogue_words(product, values), gain, counted, extra, ahead
    )
    sums = (layout.rows + shape.rows) * (layout.width + shape.columns) * itemsize(shape.total)
    widened = min(block, len(steps)) * (layout.width + shape.columns) * itemsize(shape.weight)
    scratch = (sums if len(steps) > block else 0) + (widened if shape.widens else 0)
    return BlockKernel(kernel, frame, w, w_strides, values, scratch, w_block)


def _row_offsets(layout: BlockLayout, strides: Sequence[int]) -> Array:
    """Where an open size leaves too few rows for a tile, the last line stands in for the missing ones."""
    split, cut = layout.split, layout.blocking.lines
    if is_open(*layout.extents):
        extents = [smaller(layout.extents[split], cut.extent), *layout.extents[split + 1 :]]
        least, room = layout.shape.rows, math.prod(map(at_most, layout.extents))
        arguments = [least, *(number for pair in zip(extents, strides[split:]) for number in pair)]
        return np.array(table_words(row_offsets, arguments, max(room, least)), object)
    table = offsets(zip(layout.extents, strides))
    if not is_open(cut.extent):
        return table
    within = offsets(zip(layout.extents[split + 1 :], strides[split + 1 :]))
    lines = range(min(cut.least, layout.extents[split]))
    first = [smaller(line, cut.extent - 1) * strides[split] + each for line in lines for each in within]
    return np.concatenate([words(first), table[len(first) :]])


def _prefetch_distances(layout: BlockLayout, steps: int) -> Prefetch:
    """Short rows give the processor's own prefetcher too little to go by. Small tensors stay cached."""
    product, choice, shape = layout.product.typical, layout.choice, layout.shape
    axis, x_item, y_item = product.m_axes[-1], itemsize(product.x.dtype), itemsize(product.y.dtype)
    cycles = shape.cycles(steps) * ceil_div(layout.width, shape.columns)
    rows = shape.rows * math.ceil(_AHEAD_CYCLES / cycles)
    is_short = product.taps == 1 and layout.x_strides[-1] == 1 and product.depth * x_item <= 512
    reads_far = is_short and not choice.stages_x and product.rows * axis.x * x_item > target.L2_BYTES
    writes_far = not choice.stages_y and product.rows * axis.y * y_item > target.L2_BYTES
    lines = ceil_div(product.depth * x_item, 64) if reads_far else 0
    y_ahead = 1 if shape.cycles(steps) > _AHEAD_CYCLES else rows * axis.y * y_item
    residual_ahead = 1 if y_ahead == 1 else rows * axis.residual * y_item
    return Prefetch(lines, rows * axis.stride * axis.x * x_item, y_ahead if writes_far else 0, residual_ahead)


def _staged_weights(layout: BlockLayout) -> tuple[StagedBlock, WeightStrides]:
    shape, (term,) = layout.shape, layout.product.k_axes
    pitch = round_up(layout.width, shape.lanes)
    if pitch * itemsize(shape.weight) % 512 == 0:
        pitch += shape.lanes  # or a panel would fall in a few sets of the cache
    axes = [whole(term.w, pitch, term.extent), layout.moved_columns(layout.choice.columns.w, 1)]
    kernel = layout.mover(layout.product.w.dtype, shape.weight)
    nbytes = at_most(term.extent) * pitch * itemsize(shape.weight)
    return StagedBlock(kernel, move_frame(axes, layout.grid_axes), nbytes), WeightStrides(pitch, 0, 1, 0)
