"""How the frameworks say which part of a tensor a slice, a pad or a split applies to."""

from typing import Any

from ..._plan.patterns import axis_numbers
from ..._rounding import ceil_div
from ..node import NodePlanner
from . import common

# With a negative step, ONNX Runtime takes these as the axis's start, and the specification as its end.
_OPEN_ENDS = (2**31 - 1, 2**63 - 1)


def slices_on_axes(
    planner: NodePlanner, x: Any, starts: Any, ends: Any, axes: Any, steps: Any
) -> list[list[int]]:
    """A start, an end and a step for every axis of `x`."""
    columns = [common.listed(planner, column) for column in (starts, ends, steps)]
    columns[2] = columns[2] or [1] * len(columns[0])
    numbers = axis_numbers("axes", common.listed(planner, axes) or range(len(columns[0])), x.ndim)
    if any(len(column) != len(numbers) for column in columns):
        raise planner.refusal("starts, ends and steps", columns, f"one for each of the axes {numbers}")
    if any(step < 0 and end in _OPEN_ENDS for end, step in zip(columns[1], columns[2])):
        raise planner.refusal("ends", columns[1], "a large negative end, for a negative step")
    # Going backwards from before the first element, ONNX takes that element where Python takes none.
    columns[0] = [max(start, -x.shape[axis]) for start, axis in zip(columns[0], numbers)]
    whole = [0] * x.ndim, x.shape, [1] * x.ndim
    return [_spread(numbers, column, others) for column, others in zip(columns, whole)]


def shrunk_starts(
    planner: NodePlanner, begin: Any, strides: Any, begin_mask: int, shrink_mask: int
) -> list[int]:
    """LiteRT finds an entry's single index as it finds a slice's start, so `begin_mask` applies to it."""
    steps = common.listed(planner, strides)
    if any(step < 0 and shrink_mask >> i & 1 for i, step in enumerate(steps)):
        raise planner.refusal("strides", steps, "positive strides where shrink_axis_mask is set")
    firsts = common.listed(planner, begin)
    return [0 if (begin_mask & shrink_mask) >> i & 1 else first for i, first in enumerate(firsts)]


def offset_ends(
    planner: NodePlanner,
    x: Any,
    begin: Any,
    end: Any,
    strides: Any,
    begin_mask: int,
    end_mask: int,
    shrink_mask: int,
) -> list[int]:
    """The ends of TFLite's slices, where `end` counts from each start once that lies within its axis.

    LiteRT sizes its result by `end` alone, and leaves unwritten what a shorter slice does not fill.
    """
    firsts, offsets = common.listed(planner, begin), common.listed(planner, end)
    steps = common.listed(planner, strides) or [1] * x.ndim
    ends = []
    for axis, (first, offset, step) in enumerate(zip(firsts, offsets, steps, strict=True)):
        rest = range(x.shape[axis])[None if begin_mask >> axis & 1 else first :: step]
        ends.append(rest.start + offset)
        taken = rest if end_mask >> axis & 1 else range(x.shape[axis])[rest.start : ends[-1] : step]
        is_filled = len(range(0, offset, step)) == len(taken) <= len(rest)
        if not is_filled and not shrink_mask >> axis & 1:
            raise planner.refusal("end, as an offset,", offsets, "offsets that end within their axes")
    return ends


def pads_on_axes(planner: NodePlanner, x: Any, pads: Any, axes: Any) -> list[list[int]]:
    """Before and after for every axis of `x`, from all the starts and then all the ends of some."""
    amounts = common.listed(planner, pads)
    numbers = axis_numbers("axes", common.listed(planner, axes) or None, x.ndim)
    if len(amounts) != 2 * len(numbers):
        raise planner.refusal("pads", amounts, f"a start and an end for each of the axes {numbers}")
    return _spread(numbers, [list(pair) for pair in zip(amounts, amounts[len(numbers) :])], [[0, 0]] * x.ndim)


def last_smaller(planner: NodePlanner, x: Any, axis: int, count: int) -> list[int]:
    """The sizes of so many parts of an axis, equal but for the last."""
    if not 1 <= count <= 1 << 16:
        raise planner.refusal("num_outputs", count, "1 to 65536")
    length = x.shape[axis_numbers("axis", axis, x.ndim)[0]]
    size = ceil_div(length, count)
    return [max(0, min(size, length - part * size)) for part in range(count)]


def blocks_on_last_axes(
    planner: NodePlanner, x: Any, block: Any, margins: Any
) -> tuple[list[int], list[list[int]]]:
    """MindSpore's blocks lie on the last axes, and ours start at axis 1."""
    sizes, pairs = common.listed(planner, block), planner.plain(margins)
    sizes = sizes * len(pairs) if len(sizes) == 1 else sizes
    skipped = max(x.ndim - 1 - len(sizes), 0)
    return [1] * skipped + sizes, [[0, 0]] * skipped + pairs


def diagonals(planner: NodePlanner, x: Any) -> Any:
    """The main diagonal of each matrix in the last two axes."""
    *batch, rows, columns = x.shape
    flat, step = planner.reshaped(x, [*batch, rows * columns]), columns + 1
    end = min(rows, columns) * step
    return planner.call("StridedSlice", flat, [0, 0], [0, end], [1, step], ellipsis_mask=1)


def _spread(axes: Any, values: list[Any], others: Any) -> list[Any]:
    given = dict(zip(axes, values))
    return [given.get(axis, other) for axis, other in enumerate(others)]
