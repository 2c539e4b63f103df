"""Cuts a map into blocks where its axes, as they are, would waste vectors or cache lines."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from .._plan.computation import Nest, Operand
from .._plan.views import View
from .loops import Loop, by_stride, item_bytes, loops_of, merged, size

if TYPE_CHECKING:
    from .._plan.planner import Planner

_WORTH_CUTTING = 1 << 13  # elements
_SHORT_RUN, _RUNS_JOINED = 48, 64
_TILE = 32


class Box(NamedTuple):
    """A nest with its axes in the order in which to walk them."""

    outer: list[Loop]
    inner: list[Loop]
    operands: list[Operand]  # their own strides no longer count


def blocks(planner: "Planner", box: Box, first_store: int) -> list[Box]:
    plain = all(operand.depends is None and operand.view is not None for operand in box.operands)
    if not plain or size(box.inner) != 1 or len(box.outer) < 2 or size(box.outer) < _WORTH_CUTTING:
        return [box]
    return _with_runs_joined(planner, box) or _tiled(box, first_store) or [box]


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


def _with_runs_joined(planner: "Planner", box: Box) -> list[Box]:
    """A few channels with a value for each: a copy of the values, repeated, lets many pixels be one run."""
    *slow, rows, run = box.outer
    repeated = [n for n, step in enumerate(run.strides) if rows.strides[n] != step * run.extent]
    is_shared = not any(loop.strides[n] for loop in (*slow, rows) for n in repeated)
    if run.extent >= _SHORT_RUN or rows.extent < 4 * _RUNS_JOINED or not is_shared or not repeated:
        return []
    operands, steps = list(box.operands), list(run.strides)
    for n in repeated:
        view, item, shape = operands[n].view, item_bytes(operands[n]), (_RUNS_JOINED, run.extent)
        assert view is not None
        offset = view.offset + operands[n].offset
        values = View(view.buffer, view.dtype, shape, (0, steps[n] // item), offset, view.quant)
        operands[n], steps[n] = Operand(planner.dense(values), 0, ()), item
    joined = Box(
        [*slow, rows.in_steps_of(_RUNS_JOINED), Loop(_RUNS_JOINED * run.extent, tuple(steps))],
        box.inner,
        operands,
    )
    left = rows.extent % _RUNS_JOINED
    rest = rest_of(joined._replace(outer=[*slow, rows, run]), -2, rows.extent - left)
    return [joined, *(part._replace(outer=[*slow, Loop(left * run.extent, tuple(steps))]) for part in rest)]


def _tiled(box: Box, first_store: int) -> list[Box]:
    """An input that lies across the result: a strip of it stays in the cache until its lines are used up."""
    items = [item_bytes(operand) for operand in box.operands]
    *slow, run = outer = by_stride(box.outer, range(first_store, len(items)))
    crossing = [n for n in range(first_store) if abs(run.strides[n]) >= 64]
    across = next((a for a, loop in enumerate(slow) for n in crossing if loop.strides[n] == items[n]), None)
    if across is None or run.extent < 4 * _TILE or slow[across].extent < 4:
        return []
    others = [loop for axis, loop in enumerate(slow) if axis != across]
    strips = box._replace(outer=[*others, run.in_steps_of(_TILE), slow[across], run._replace(extent=_TILE)])
    return [strips, *rest_of(box._replace(outer=outer), -1, run.extent - run.extent % _TILE)]


def ordered(nest: Nest, scatters: bool) -> Box:
    """Axes sorted by their strides and merged. There is one of each kind at least."""
    operands = [*nest.loads, *nest.stores]
    outer, inner = loops_of(nest)
    stored = [n for n, operand in enumerate(operands) if operand.view is not None]
    # Where elements are reduced, the loads are read many times for each store.
    outer = merged(by_stride(outer, [n for n in stored if n < len(nest.loads)] if inner else stored))
    if 0 in nest.inner:
        inner = [Loop(0, (0,) * len(operands))]
    elif not scatters:
        inner = merged(by_stride(inner, stored))
    # With no outer axis, one step of a contiguous one shares its kernel with longer tensors.
    lone = Loop(1, tuple(map(item_bytes, operands)))
    return Box(outer or [lone], inner or [Loop(1, (0,) * len(operands))], operands)
