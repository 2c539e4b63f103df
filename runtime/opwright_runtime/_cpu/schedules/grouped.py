"""A product in which each row looks up its matrix: rows are sorted by that, for the register tiles."""

from dataclasses import replace

from ..._dtypes import FLOATS, itemsize
from ..._ir import boxes
from ..._ir.computation import Access, Axis, Computation, Nest
from ..._ir.hints import GroupedHints
from ..._ir.launch import Launch
from ..._ir.sizes import at_least, hint, index, is_open, larger, sameness
from ..._plan.planner import Planner
from ..frames import groups as at
from . import contraction
from .block_code import BlockCode, NeedsSizes
from .loops import Loop, by_stride, loops_of, merge_loops, size
from .row_groups import TILE_ROWS, SortedRows, from_start, is_worth_sorting, moved, pitch, product_stage

_X, _LOOKUP, _W, _Y = range(4)
_MOST_ROWS, _BLOCK_BYTES = 192, 4 << 20  # of a slot


def schedule(planner: Planner, computation: Computation) -> bool:
    hints = computation.stage.hints(GroupedHints)
    nest, *others = boxes.nests(computation)
    nest = nest._replace(loads=tuple(nest.loads[number] for number in (hints.x, hints.lookup, hints.w)))
    length = index(computation.scalars[hints.length])
    if others or is_open(length) or (axes := _axes(nest, length)) is None:
        return False
    try:
        launches = _launches(planner, computation, nest, *axes)
    except NeedsSizes:
        return False
    for launch in launches:
        planner.add(launch)
    return bool(launches)


def _axes(nest: Nest, length: int) -> tuple[list[Loop], Loop, Loop] | None:
    """Those of the rows, the columns and the terms."""
    x, lookup, w, y = (each.view.dtype if each.view else "" for each in (*nest.loads, *nest.stores))
    outer, inner = (merge_loops(by_stride(loops, [_X, _Y])) for loops in loops_of(nest))
    rows = [loop for loop in outer if not loop.strides[_W]]
    columns = [loop for loop in outer if loop.strides[_W]]
    if not {x, w, y} <= {*FLOATS} or lookup not in ("int32", "int64") or at_least(size(outer + inner)) == 0:
        return None
    if len(rows) not in (1, 2) or len(columns) != 1 or len(inner) != 1:
        return None
    steps = *(columns[0].strides[n] for n in (_X, _LOOKUP, _Y)), *(inner[0].strides[n] for n in (_X, _LOOKUP))
    if sameness(*steps) != (0, 0, itemsize(y), itemsize(x), 0):
        return None
    return (rows, columns[0], inner[0]) if is_worth_sorting(rows, columns + inner, length) else None


def _launches(
    planner: Planner, computation: Computation, nest: Nest, rows: list[Loop], columns: Loop, terms: Loop
) -> list[Launch]:
    hints = computation.stage.hints(GroupedHints)
    x, lookup, w, y = map(from_start, (*nest.loads, *nest.stores))
    length, count = index(computation.scalars[hints.length]), size(rows)
    pitches = [pitch(terms), pitch(columns)]
    usual = min(hint(count) // length, _MOST_ROWS)
    height = max(min(2 * usual, _MOST_ROWS, _BLOCK_BYTES // (sum(pitches) * itemsize(y.dtype))), TILE_ROWS)
    groups = SortedRows(planner, computation, lookup, rows, (_X, _LOOKUP, _Y), length, height)
    numbers = [*computation.scalars, *nest.outer, *nest.inner, *(each.offset for each in (x, w, y))]
    code, own = BlockCode([*numbers, *terms.strides, *columns.strides]), planner.plain()
    with code.planning():
        matrix, places, filled = groups.slot(code)
        # Spare rows fill up a tile. Their results go nowhere.
        m = Axis(code.known_within(larger(filled, TILE_ROWS), TILE_ROWS, height, usual))
        n, k = Axis(columns.extent), Axis(terms.extent)
        xs, ys = (own.allocate((height, each), view.dtype) for each, view in zip(pitches, (x, y)))
        w = replace(w, offset=w.offset + matrix * index(computation.scalars[hints.stride]))
        strides = {axis: loop.strides[_W] // itemsize(w.dtype) for axis, loop in ((n, columns), (k, terms))}
        loads = Access(xs, 0, {m: pitches[0], k: 1}), Access(w, 0, strides)
        store, stage = Access(ys, 0, {m: pitches[1], n: 1}), product_stage(computation.stage, hints.sum_type)
        own.add(moved(replace(places, offset=places.offset + at.X), x, xs, filled, k, gathers=True))
        product = Computation(stage, (m, n), (k,), loads, (store,), (), (), computation.types)
        if not contraction.schedule(own, product):
            return []
        own.add(moved(replace(places, offset=places.offset + at.Y), ys, y, filled, n, gathers=False))
        return [groups.sort, *code.launches(own.launches, {xs.buffer, ys.buffer}, groups.slots, {y.buffer})]
