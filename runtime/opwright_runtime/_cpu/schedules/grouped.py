"""A product in which each row looks up its matrix: rows are sorted by that, for the register tiles."""

import math
from dataclasses import replace
from functools import cache

from ..._dtypes import FLOATS, itemsize
from ..._ir import boxes
from ..._ir.computation import Access, Axis, Computation, Nest, Operand
from ..._ir.hints import ContractionHints, GroupedHints, ScaledSum
from ..._ir.launch import Launch
from ..._ir.shared import shared_kernel
from ..._ir.sizes import at_least, at_most, hint, index, is_open, larger, sameness, smaller
from ..._ir.stage import Stage
from ..._ir.views import View
from ..._plan.planner import Planner
from ..._rounding import round_up
from ..frames import groups as at
from ..frames.records import flatten
from . import contraction
from .block_code import BlockCode, NeedsSizes
from .loops import Loop, by_stride, loops_of, merge_loops, size

_X, _LOOKUP, _W, _Y = range(4)
_TILE_ROWS = 8
_FEWEST_ROWS, _MOST_ROWS = 3, 192  # for a matrix on average, and in a slot
_LEAST_MATRIX = 1024  # elements
_BLOCK_BYTES, _LINE = 4 << 20, 16
_BYTES_PER_NANOSECOND, _NANOSECONDS_PER_ROW = 30, 3


def schedule(planner: Planner, computation: Computation) -> bool:
    hints = computation.stage.hints(GroupedHints)
    nest, *others = boxes.nests(computation)
    nest = nest._replace(loads=tuple(nest.loads[number] for number in (hints.x, hints.lookup, hints.w)))
    length = index(computation.scalars[hints.length])
    if others or is_open(length) or (axes := _axes(planner, nest, length)) is None:
        return False
    try:
        launches = _launches(planner, computation, nest, *axes)
    except NeedsSizes:
        return False
    for launch in launches:
        planner.add(launch)
    return bool(launches)


def _axes(planner: Planner, nest: Nest, length: int) -> tuple[list[Loop], Loop, Loop] | None:
    """Two for the rows, the columns and the terms."""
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
    if not 0 < _FEWEST_ROWS * length <= hint(size(rows)) or hint(size(columns + inner)) < _LEAST_MATRIX:
        return None
    return [Loop(1, (0, 0, 0, 0)), *rows][-2:], columns[0], inner[0]


def _launches(
    planner: Planner, computation: Computation, nest: Nest, rows: list[Loop], columns: Loop, terms: Loop
) -> list[Launch]:
    hints = computation.stage.hints(GroupedHints)
    x, lookup, w, y = map(_from_start, (*nest.loads, *nest.stores))
    length, count = index(computation.scalars[hints.length]), size(rows)
    pitches = [round_up(at_most(loop.extent), _LINE) | _LINE for loop in (terms, columns)]
    usual = min(hint(count) // length, _MOST_ROWS)
    height = max(min(2 * usual, _MOST_ROWS, _BLOCK_BYTES // (sum(pitches) * itemsize(y.dtype))), _TILE_ROWS)
    units = count // height + smaller(count, length)
    slots, places = (planner.allocate((words,), "int64") for words in (at.SLOT * units, at.PLACE * count))
    axes = (at.RowAxis(loop.extent, *(loop.strides[n] for n in (_X, _LOOKUP, _Y))) for loop in rows)
    sort = Launch(
        shared_kernel("groups", lookup.dtype),
        flatten(at.GroupsHeader(next(axes), next(axes), length, height, units)),
        (lookup,),
        (slots, places),
        1,
        hint(count) * _NANOSECONDS_PER_ROW,
        8 * (at.FAILURE_WORDS + length),
        computation.failure,
    )

    numbers = [*computation.scalars, *nest.outer, *nest.inner, *(each.offset for each in (x, w, y))]
    code, own = BlockCode([*numbers, *terms.strides, *columns.strides]), planner.plain()
    with code.planning():
        [slot] = code.positions([units])
        matrix, start, filled = (
            code.loaded(replace(slots, shape=(1,), offset=at.SLOT * slot + word), True, 0, most)
            for word, most in ((at.MATRIX, length - 1), (at.START, count), (at.COUNT, height))
        )
        code.end_if_zero(filled)
        # Spare rows fill up a tile. Their results go nowhere.
        m = Axis(code.known_within(larger(filled, _TILE_ROWS), _TILE_ROWS, height, usual))
        n, k = Axis(columns.extent), Axis(terms.extent)
        xs, ys = (own.allocate((height, pitch), view.dtype) for pitch, view in zip(pitches, (x, y)))
        w = replace(w, offset=w.offset + matrix * index(computation.scalars[hints.stride]))
        strides = {axis: loop.strides[_W] // itemsize(w.dtype) for axis, loop in ((n, columns), (k, terms))}
        loads = Access(xs, 0, {m: pitches[0], k: 1}), Access(w, 0, strides)
        store, stage = Access(ys, 0, {m: pitches[1], n: 1}), _product(computation.stage)
        own.add(_moved(replace(places, offset=at.PLACE * start + at.X), x, xs, filled, k, gathers=True))
        product = Computation(stage, (m, n), (k,), loads, (store,), (), (), computation.types)
        if not contraction.schedule(own, product):
            return []
        own.add(_moved(replace(places, offset=at.PLACE * start + at.Y), ys, y, filled, n, gathers=False))
        return [sort, *code.launches(own.launches, {xs.buffer, ys.buffer}, units, {y.buffer})]


@cache
def _product(stage: Stage) -> Stage:
    hints = ContractionHints(0, 1, stage.hints(GroupedHints).sum_type, ScaledSum())
    return replace(stage, schedules={"cpu": {"contraction": hints}}, scalars=(), checks=())


def _from_start(operand: Operand) -> View:
    assert operand.view is not None
    return replace(operand.view, offset=operand.view.offset + operand.offset)


def _moved(places: View, source: View, target: View, rows: int, run: Axis, gathers: bool) -> Launch:
    block = target if gathers else source
    header = at.RowsHeader(*(each * itemsize(block.dtype) for each in (run.extent, block.strides[0])))
    nanoseconds = math.prod(map(hint, (rows, header.nbytes))) / _BYTES_PER_NANOSECOND
    return Launch(shared_kernel("rows", gathers), header, (places, source), (target,), rows, nanoseconds)
