"""Outer products that rows add to the matrices which they look up, as one product for each matrix."""

from dataclasses import replace

import numpy as np

from ..._dtypes import FLOATS, STORAGE, itemsize
from ..._ir import boxes
from ..._ir.computation import Access, Axis, Computation, Nest
from ..._ir.hints import GroupedSumsHints
from ..._ir.launch import Launch
from ..._ir.sizes import at_least, at_most, hint, index, is_open, larger, sameness
from ..._ir.views import constant
from ..._plan.planner import Planner
from ..frames import groups as at
from . import contraction
from .block_code import BlockCode, NeedsSizes
from .chains.chain import Step
from .chains.sums import adding
from .loops import Loop, loops_of, merge_loops, size
from .row_groups import TILE_ROWS, SortedRows, from_start, is_worth_sorting, moved, pitch, product_stage

_LEFT, _LOOKUP, _RIGHT, _TARGET = range(4)
_MOST_GATHERED_BYTES = 64 << 20  # for each thread


def schedule(planner: Planner, computation: Computation) -> bool:
    hints = computation.stage.hints(GroupedSumsHints)
    nest, *others = boxes.nests(computation)
    nest = nest._replace(
        loads=tuple(nest.loads[number] for number in (hints.left, hints.lookup, hints.right))
    )
    length = index(computation.scalars[hints.length])
    if others or is_open(length) or (axes := _axes(nest, length, computation.types[0])) is None:
        return False
    try:
        launches = _launches(planner, computation, nest, *axes)
    except NeedsSizes:
        return False
    for launch in launches:
        planner.add(launch)
    return bool(launches)


def _axes(nest: Nest, length: int, real: str) -> tuple[list[Loop], list[Loop]] | None:
    """Those of the rows, and one along each factor."""
    left, lookup, right, target = (
        each.view.dtype if each.view else "" for each in (*nest.loads, *nest.stores)
    )
    outer, rows = (merge_loops(loops) for loops in loops_of(nest))
    sides = sorted(outer, key=lambda loop: not loop.strides[_LEFT])
    if not {left, right} <= {*FLOATS} or target != real or lookup not in ("int32", "int64"):
        return None
    if len(sides) != 2 or len(rows) not in (1, 2) or at_least(size(outer + rows)) == 0:
        return None
    if sameness(*sides[0].strides[:3], *sides[1].strides[:3]) != (
        itemsize(left),
        0,
        0,
        0,
        0,
        itemsize(right),
    ):
        return None
    gathered = at_most(size(rows)) * sum(map(pitch, sides)) * itemsize(real)
    return (
        (rows, sides) if is_worth_sorting(rows, sides, length) and gathered <= _MOST_GATHERED_BYTES else None
    )


def _launches(
    planner: Planner, computation: Computation, nest: Nest, rows: list[Loop], sides: list[Loop]
) -> list[Launch]:
    hints = computation.stage.hints(GroupedSumsHints)
    left, lookup, right, target = map(from_start, (*nest.loads, *nest.stores))
    length, height = index(computation.scalars[hints.length]), max(at_most(size(rows)), TILE_ROWS)
    # A slot has room for all the rows, so no two add to one matrix.
    groups = SortedRows(planner, computation, lookup, rows, (_LEFT, _LOOKUP, _RIGHT), length, height)
    numbers = [
        *computation.scalars,
        *nest.outer,
        *nest.inner,
        *(each.offset for each in (left, right, target)),
    ]
    code, own = BlockCode([*numbers, *sides[0].strides, *sides[1].strides]), planner.plain()
    with code.planning():
        matrix, places, filled = groups.slot(code)
        terms = Axis(
            code.known_within(larger(filled, TILE_ROWS), TILE_ROWS, height, hint(size(rows)) // length)
        )
        outer, loads = [Axis(loop.extent) for loop in sides], []
        for factor, axis, loop, word in zip((left, right), outer, sides, (at.X, at.Y)):
            block = own.allocate((height, pitch(loop)), factor.dtype)
            spare = block.narrowed(0, 0, TILE_ROWS)  # a tile's rows that no row fills must add nothing
            own.copy(
                replace(constant(np.zeros((), STORAGE[block.dtype])), shape=spare.shape, strides=(0, 0)),
                spare,
            )
            own.add(moved(replace(places, offset=places.offset + word), factor, block, filled, axis, True))
            loads.append(Access(block, 0, {terms: pitch(loop), axis: 1}))
        target = replace(target, offset=target.offset + matrix * index(computation.scalars[hints.stride]))
        strides = {axis: loop.strides[_TARGET] // itemsize(target.dtype) for axis, loop in zip(outer, sides)}
        stage, store = product_stage(computation.stage, 0), Access(target, 0, strides)
        whole = Computation(stage, (*outer,), (terms,), (*loads,), (store,), (), (), computation.types)
        product, add = adding(Step(whole, None))
        if not contraction.schedule(own, product.computation):
            return []
        own.compute(add.computation)
        blocks = {load.view.buffer for load in loads if load.view}
        return [groups.sort, *code.launches(own.launches, blocks, groups.slots, {target.buffer})]
