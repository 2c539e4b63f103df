"""ONNX's ways to say which axes a slice, a pad or a split applies to."""

from typing import Any

from ..._plan.patterns import axis_numbers
from ..node import Node
from . import common

# With a negative step, ONNX Runtime takes these as the axis's start, and the specification as its end.
_OPEN_ENDS = (2**31 - 1, 2**63 - 1)


def slices_on_axes(planner: Node, x: Any, starts: Any, ends: Any, axes: Any, steps: Any) -> list[list[int]]:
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


def pads_on_axes(planner: Node, x: Any, pads: Any, axes: Any) -> list[list[int]]:
    """Before and after for every axis of `x`, from all the starts and then all the ends of some."""
    amounts = common.listed(planner, pads)
    numbers = axis_numbers("axes", common.listed(planner, axes) or None, x.ndim)
    if len(amounts) != 2 * len(numbers):
        raise planner.refusal("pads", amounts, f"a start and an end for each of the axes {numbers}")
    return _spread(numbers, [list(pair) for pair in zip(amounts, amounts[len(numbers) :])], [[0, 0]] * x.ndim)


def last_smaller(planner: Node, x: Any, axis: int, count: int) -> list[int]:
    """The sizes of so many parts of an axis, equal but for the last."""
    if not 1 <= count <= 1 << 16:
        raise planner.refusal("num_outputs", count, "1 to 65536")
    length = x.shape[axis_numbers("axis", axis, x.ndim)[0]]
    size = -(-length // count)
    return [max(0, min(size, length - part * size)) for part in range(count)]


def _spread(axes: Any, values: list[Any], others: Any) -> list[Any]:
    given = dict(zip(axes, values))
    return [given.get(axis, other) for axis, other in enumerate(others)]
