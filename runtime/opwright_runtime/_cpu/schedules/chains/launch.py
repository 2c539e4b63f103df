"""The launch of a chain."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ...._ir.computation import Access
from ...._ir.launch import Launch
from ...._ir.sizes import at_least, at_most, hint, larger
from ...._ir.views import View
from ...._plan.planner import Planner
from .. import contraction
from ..block_code import BlockCode, NeedsSizes
from ..origins import joined, mark
from .blocks import Part, block_steps
from .chain import Chain, Shared, Step, moves, start_of
from .cuts import WIDEST_TILE, Cut, cuts_of
from .sums import PartialSums, adding

_WORTH_TILES = 2000  # cycles


def chain_launches(chain: Chain, new_planner: Callable[[], Planner]) -> list[Launch] | None:
    cuts, code, planner = cuts_of(chain), BlockCode(list(_numbers(chain))), new_planner()
    sums, around = PartialSums(chain, cuts), new_planner()
    cuts = [*sums.runs, *sums.turns]
    runs, turns = (math.prod(cut.blocks for cut in each) for each in (sums.runs, sums.turns))
    try:
        with code.planning():
            parts = [_part(code, *pair) for pair in zip(cuts, code.positions([cut.blocks for cut in cuts]))]
            chain = sums.chain(code.part(turns, sums.parts)) if sums.partial else chain
            steps, own = block_steps(chain, [*parts, *_live_part(chain, code, parts)])
            for place, step in enumerate(steps):
                for each in adding(step) if place in sums.partial else [step]:
                    _schedule(planner, each)
            *before, whole = code.launches(planner.launches, own, runs, chain.stores.keys() - chain.private)
    except NeedsSizes:
        return None
    sums.start(around)
    around.launches += [*before, joined(whole, "chain")]
    sums.finish(around)
    return around.launches


def _schedule(planner: Planner, step: Step) -> None:
    needs_tiles = step.epilogue is not None or step.factors and step.cycles > _WORTH_TILES
    start = len(planner.launches)
    if not needs_tiles:
        planner.compute(step.computation)
    elif contraction.schedule(planner, *step):
        mark(planner, start, step.computation, "contraction")
    else:
        raise NeedsSizes("a block would lose its register tiles")


def _numbers(chain: Chain) -> Iterator[Any]:
    for step in chain.steps:
        work = step.computation
        yield from (*work.scalars, *(axis.extent for axis in work.outer + work.inner))
        for access in (*step.loads, *work.stores):
            yield from (start_of(access), *access.strides.values())


def _part(code: BlockCode, cut: Cut, position: int) -> Part:
    start, length = position * cut.height, cut.height
    if not cut.is_even:
        left, is_last = cut.shared.extent - start, larger(position - cut.blocks + 2, 0)
        length = code.known_within(length + is_last * (left - length), cut.least, cut.room, cut.height)
    return Part(cut.shared, start, length, cut.room)


def _live_part(chain: Chain, code: BlockCode, parts: Sequence[Part]) -> list[Part]:
    """What the masks leave of their axis, for the rows of a block."""
    lives = {n: step.computation.live for n, step in enumerate(chain.steps) if step.computation.live}
    if not chain.may_skip:
        return []
    place, live = next((place, live) for place, live in lives.items() if live.ends)
    extent, ends = live.axis.extent, [_along_rows(end, place, parts) for end in live.ends]
    if ends[0] is None or ends[1] is None:
        return []
    least = min(WIDEST_TILE, at_least(extent))
    start = code.loaded(ends[0], False, 0, extent - least)
    length = larger(code.loaded(ends[1], True, 0, extent) - start, least)
    length = code.known_within(length, least, at_most(extent), hint(extent) // 2)
    return [Part(Shared({place: live.axis for place, live in lives.items()}), start, length, None)]


def _along_rows(end: Access, place: int, parts: Sequence[Part]) -> View | None:
    """A block's part of a table of ends, unless that has several axes."""
    own = {part.shared.axes[place]: part for part in parts if place in part.shared.axes}
    lengths = {
        axis: own[axis].length if axis in own else axis.extent for axis in end.strides if moves(end, axis)
    }
    long = [(length, end.strides[axis]) for axis, length in lengths.items() if at_most(length) > 1] or [
        (1, 0)
    ]
    offset = start_of(end) + sum(end.strides.get(axis, 0) * part.start for axis, part in own.items())
    assert end.view is not None
    return View(end.view.buffer, "int64", long[0][:1], long[0][1:], offset) if len(long) == 1 else None
