"""Cuts a map into blocks where its axes, as they are, would waste vectors."""

from collections.abc import Iterator
from typing import NamedTuple

from ...._ir.computation import Nest, Operand
from ...._ir.sizes import hint, is_open
from ...._ir.views import View
from ...._plan.planner import Planner
from ..loops import Loop, by_stride, item_bytes, loops_of, merge_loops, size

_WORTH_CUTTING = 1 << 13  # elements
_SHORT_RUN, _RUNS_JOINED = 48, 64


class Box(NamedTuple):
    """A nest with its axes in the order in which to walk them."""

    outer: list[Loop]
    inner: list[Loop]
    operands: list[Operand]  # their own strides no longer count


def blocks(planner: Planner, box: Box) -> list[Box]:
    plain = all(operand.depends is None and operand.view is not None for operand in box.operands)
    if not plain or size(box.inner) != 1 or len(box.outer) < 2 or hint(size(box.outer)) < _WORTH_CUTTING:
        return [box]
    return _with_runs_joined(planner, box) or [box]


def rest_of(box: Box, axis: int, done: int) -> Iterator[Box]:
    """What is left of a box after so many steps along an axis."""
    extent, strides = box.outer[axis]
    if done < extent:
        outer = list(box.outer)
        outer[axis] = Loop(extent - done, strides)
        operands = [
            operand._replace(offset=operand.offset + done * stride // item_bytes(operand))
            for operand, stride in zip(box.operands, strides)
        ]
        yield Box(outer, box.inner, operands)


def _with_runs_joined(planner: Planner, box: Box) -> list[Box]:
    """A few channels with a value for each: a copy of the values, repeated, lets many pixels be one run."""
    *slow, rows, run = box.outer
    if is_open(run.extent, rows.extent):
        return []
    repeated = [n for n, step in enumerate(run.strides) if rows.strides[n] != step * run.extent]
    if run.extent >= _SHORT_RUN or rows.extent < 4 * _RUNS_JOINED or not repeated:
        return []
    if any(rows.strides[n] for n in repeated):
        return []
    operands, steps = list(box.operands), list(run.strides)
    for n in repeated:
        view, item = operands[n].view, item_bytes(operands[n])
        assert view is not None
        shape = *(loop.extent if loop.strides[n] else 1 for loop in slow), _RUNS_JOINED, run.extent
        strides = tuple(loop.strides[n] // item for loop in (*slow, rows, run))
        offset = view.offset + operands[n].offset
        values = planner.dense(View(view.buffer, view.dtype, shape, strides, offset, view.quant))
        operands[n], steps[n] = Operand(values, 0, ()), item
        slow = [
            Loop(extent, (*old[:n], new * item if old[n] else 0, *old[n + 1 :]))
            for (extent, old), new in zip(slow, values.strides)
        ]
    joined = Box(
        [*slow, rows.in_steps_of(_RUNS_JOINED), Loop(_RUNS_JOINED * run.extent, tuple(steps))],
        box.inner,
        operands,
    )
    left = rows.extent % _RUNS_JOINED
    rest = rest_of(joined._replace(outer=[*slow, rows, run]), -2, rows.extent - left)
    return [joined, *(part._replace(outer=[*slow, Loop(left * run.extent, tuple(steps))]) for part in rest)]


def order_axes(nest: Nest, scatters: bool, spans: int = 0) -> Box:
    """Axes sorted by their strides and merged, but for those with spans. Each kind has one at least."""
    operands = [*nest.loads, *nest.stores]
    outer, inner = loops_of(nest)
    stored = [n for n, operand in enumerate(operands) if operand.view is not None]
    # Where elements are reduced, the loads are read many times for each store.
    # The strides of a lookup do not say how far it moves, though.
    by_loads = inner and all(load.depends is None for load in nest.loads)
    outer = merge_loops(by_stride(outer, [n for n in stored if n < len(nest.loads)] if by_loads else stored))
    if 0 in nest.inner:
        inner = [Loop(0, (0,) * len(operands))]
    elif not scatters:
        inner = merge_loops(by_stride(inner[: len(inner) - spans], stored)) + inner[len(inner) - spans :]
    # With no outer axis, one step of a contiguous one shares its kernel with longer tensors.
    lone = Loop(1, tuple(map(item_bytes, operands)))
    return Box(outer or [lone], inner or [Loop(1, (0,) * len(operands))], operands)
