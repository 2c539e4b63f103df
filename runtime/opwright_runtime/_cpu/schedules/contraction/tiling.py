"""The general method: register tiles that find their rows and the steps of their sums in tables."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...._dtypes import Array, itemsize
from ...._host import target
from ...._ir.shared import shared_kernel
from ...frames import contraction as records
from ...frames.tiles import TermVariant, TileShape
from ..words import float_bits
from .layout import Inner, Layout, Staged
from .moves import move_frame, whole
from .packing import Values, column_values, packed_weights
from .product import Product
from .tables import NO_TERM, in_steps, offsets

_AHEAD_CYCLES = 800  # about what main memory takes to answer


class WeightSteps(NamedTuple):
    """How far the weights move: for a step of the sum, for each column before a packed panel, for each
    column before an unpacked one, and between the columns of the dot form.
    """

    step: int
    panel: int
    column: int
    pitch: int


def packed_steps(shape: TileShape, column: int) -> WeightSteps:
    step = shape.lanes if shape.form == "dot" else shape.columns * shape.depth
    return WeightSteps(step, column, 0, column)


def finish_words(product: Product, values: Values) -> list[int]:
    """Which steps follow the sum, and their numbers."""
    finish, quant = product.finish, product.y.quant
    if quant is not None:
        flip = 128 if product.y.dtype == "quint8" else 0
        point = quant.zero_points[0] - flip
        bounds = np.rint(np.array([finish.low, finish.high]) / quant.scales[0]) + point
        return [0, point, *np.clip(bounds, -128, 127).astype(int).tolist(), flip, 0, 0, 0]
    present = {
        records.RESIDUAL: finish.residual is not None,
        records.SLOPE: finish.slope is not None,
        records.LOW: finish.low > -math.inf,
        records.HIGH: finish.high < math.inf,
        records.GATE: finish.gate is not None,
    }
    numbers = (finish.low, finish.high, *(finish.gate or (0, 0)))
    steps = sum(bit for bit, is_on in present.items() if is_on)
    divisions = sum(1 << number for number, step in enumerate(finish.affines) if step.divides)
    return [steps, *map(float_bits, numbers), len(finish.affines), divisions, values.pitch]


def tile_frame(
    shape: TileShape,
    rows: Sequence[Array],
    steps: Array,
    block: int,
    weights: WeightSteps,
    finish: Sequence[int] = (0,) * records.FINISH_WORDS,
    gain: float = 1,
    tail: int = 0,
    own: Sequence[int] | Array = (),
    ahead: Sequence[int] = (0,) * 4,
) -> Array:
    """`rows` holds the offset of each row in x, y and the residual, and `steps` that of each step in x.

    `gain` multiplies float sums, where the weights are not packed with it. `own` is what only
    some kernels read: a summand's scalars, or the weights of the rows' sums.
    """
    # A block with too few rows for a tile does its last one again.
    enough = np.minimum(np.arange(max(len(rows[0]), shape.rows)), len(rows[0]) - 1)
    tables = [*(table[enough] for table in rows), steps, np.array(own, np.int64)]
    starts = records.TABLES + np.cumsum([0, *map(len, tables[:-1])])
    header = [len(steps) - (tail > 0), block, tail, *weights, *starts, *finish, float_bits(gain), *ahead]
    return np.concatenate([np.array(header, np.int64), *tables])


def inner(layout: Layout) -> Inner:
    planner, product, choice, shape = layout.planner, layout.product, layout.choice, layout.shape
    positions, columns, batches = product.positions, choice.columns, choice.batches
    taps = [(axis.taps, gap * stride) for axis, gap, stride in zip(positions, layout.gaps, layout.x_strides)]
    summed = zip((axis.extent for axis in product.terms), layout.x_strides[len(positions) :])
    x_terms, w_block, own = offsets([*taps, *summed]), None, np.zeros(0, np.int64)
    if choice.weights == "packed":
        steps, terms = in_steps(x_terms, product.w_terms, shape.depth)
        x_zero = product.finish.x_zero - layout.x_shift
        lift = (product.w_lift or 0) * shape.sums_rows
        w, w_strides = packed_weights(planner, product, choice, terms, x_zero, lift)
        if shape.sums_rows:
            own = np.where(terms == NO_TERM, 0, lift).astype(np.int8).view(np.int32)
        w_steps = packed_steps(shape, w_strides[0])
    else:
        (term,) = product.terms
        w, w_strides, steps = product.w, (columns.w, *(axis.w for axis in batches)), x_terms[:: shape.depth]
        w_steps = WeightSteps(term.w * shape.depth, 0, columns.w, columns.w)
        if choice.weights == "staged":
            w_block, w_steps = _staged_weights(layout)

    x_steps = (axis.stride * stride for axis, stride in zip(positions, layout.x_strides))
    rows = [
        offsets(zip(layout.extents, each))
        for each in (x_steps, layout.y_strides, (p.residual for p in positions))
    ]
    tail = len(x_terms) % shape.lanes if shape.form == "dot" else 0
    kernel = shared_kernel("product_tiles", shape)
    if product.summand is not None:
        stage, types, flags, swapped, scalars = product.summand
        kernel = stage.kernel("cpu", "contraction", TermVariant(shape, types, flags, swapped))
        own = np.array(scalars, np.int64)
    gain = 1 if choice.weights == "packed" else product.finish.scale[0]
    block, ahead = layout.blocking.steps, _prefetching(layout, len(steps))
    values = column_values(planner, product, choice)
    frame = tile_frame(
        shape, rows, steps, block, w_steps, finish_words(product, values), gain, tail, own, ahead
    )
    sums = (layout.rows + shape.rows) * (layout.width + shape.columns) * itemsize(shape.total)
    return Inner(
        kernel,
        frame,
        w,
        w_strides,
        values,
        sums * (len(steps) > block),
        w_block,
    )


def _prefetching(layout: Layout, steps: int) -> list[int]:
    """How many lines of each row of x to ask for early; then how many bytes ahead in x, y and the residual.

    Short rows give the processor's own prefetcher too little to go by. Small tensors are in a cache anyway.
    """
    product, choice, shape = layout.product, layout.choice, layout.shape
    axis, x_item, y_item = product.positions[-1], itemsize(product.x.dtype), itemsize(product.y.dtype)
    cycles = shape.cycles(steps) * math.ceil(layout.width / shape.columns)
    rows = shape.rows * math.ceil(_AHEAD_CYCLES / cycles)
    is_short = product.taps == 1 and layout.x_strides[-1] == 1 and product.depth * x_item <= 512
    reads_far = is_short and not choice.stages_x and product.rows * axis.x * x_item > target.L2_BYTES
    writes_far = not choice.stages_y and product.rows * axis.y * y_item > target.L2_BYTES
    lines = math.ceil(product.depth * x_item / 64) * reads_far
    y_ahead = 1 if shape.cycles(steps) > _AHEAD_CYCLES else rows * axis.y * y_item
    residual_ahead = 1 if y_ahead == 1 else rows * axis.residual * y_item
    return [lines, rows * axis.stride * axis.x * x_item, y_ahead * writes_far, residual_ahead]


def _staged_weights(layout: Layout) -> tuple[Staged, WeightSteps]:
    shape, (term,) = layout.shape, layout.product.terms
    pitch = -(-layout.width // shape.lanes) * shape.lanes
    if pitch * itemsize(shape.weight) % 512 == 0:
        pitch += shape.lanes  # or a panel would fall in a few sets of the cache
    axes = [whole(term.w, pitch, term.extent), layout.moved_columns(layout.choice.columns.w, 1)]
    kernel, nbytes = (
        layout.mover(layout.product.w.dtype, shape.weight),
        term.extent * pitch * itemsize(shape.weight),
    )
    return Staged(kernel, move_frame(axes, layout.grid_axes), nbytes), WeightSteps(pitch, 0, 1, 0)
