"""Sums of a gradient whose terms lie in several blocks, as those of attention's keys and values do.

Blocks add to one of a few partial sums. The shapes alone say to which, so threads do not change the result.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...._ir.computation import Access, Axis, Computation
from ...._ir.shared import shared_stage
from ...._ir.sizes import hint
from ...._ir.views import View, constant, fresh
from ...._plan.planner import Planner, shared_map
from ...._rounding import ceil_div
from .chain import Chain, Step, moves
from .cuts import Cut

_ENOUGH_UNITS = 8
_MOST_BYTES = 32 << 20  # of partial sums, beyond the two that threads need


class PartialSums:
    def __init__(self, chain: Chain, cuts: Sequence[Cut]) -> None:
        self._chain = chain
        # Where a mask leaves elements out, those must still become 0.
        skipping = {
            n for n in chain.sums if chain.may_skip and moves(self._store(n), chain.steps[n].live_axis)
        }
        places = sorted(skipping.union(*(chain.summing(cut.shared) for cut in cuts)))
        self.turns = [cut for cut in cuts if chain.summing(cut.shared)]
        self.runs = [cut for cut in cuts if not chain.summing(cut.shared)]
        runs, turns = (math.prod(hint(cut.blocks) for cut in each) for each in (self.runs, self.turns))
        affordable = max(_MOST_BYTES // max(chain.result_bytes(places), 1), ceil_div(2, runs))
        self.parts = min(ceil_div(_ENOUGH_UNITS, runs), turns, affordable)
        self._part = Axis(self.parts)
        self.partial = {n: _temporary(chain.steps[n].computation, self._part) for n in places}

    def _store(self, place: int) -> Access:
        return self._chain.steps[place].computation.stores[0]

    def start(self, planner: Planner) -> None:
        for sums in map(_view, self.partial.values()):
            zero = constant(np.zeros((), sums.dtype))
            planner.copy(replace(zero, shape=sums.shape, strides=(0,) * sums.ndim), sums)

    def chain(self, part: int) -> Chain:
        """Its steps store to the block's partial sums."""
        steps = list(self._chain.steps)
        for place, whole in self.partial.items():
            strides, view = dict(whole.strides), _view(whole)
            store = Access(replace(view, offset=part * strides.pop(self._part)), 0, strides)
            steps[place] = Step(replace(steps[place].computation, stores=(store,)), None)
        return replace(self._chain, steps=tuple(steps))

    def finish(self, planner: Planner) -> None:
        for place, sums in self.partial.items():
            work = self._chain.steps[place].computation
            stage, types = shared_stage("sum"), work.types[:1]
            planner.compute(
                Computation(stage, work.outer, (self._part,), (sums,), work.stores, (), (), types)
            )


def adding(step: Step) -> list[Step]:
    """A block's step, which adds to its store in place of writing it."""
    work = step.computation
    own, [total] = _temporary(work), work.stores
    add = replace(shared_map("convert", work.outer, [total, own], total), stage=shared_stage("add"))
    return [Step(replace(work, stores=(own,)), None), Step(replace(add, types=work.types[:1]), None)]


def _temporary(work: Computation, *slower: Axis) -> Access:
    """For the work's sums, in the order of its store."""
    axes = [*slower, *sorted(work.outer, key=lambda axis: -abs(hint(work.stores[0].strides.get(axis, 0))))]
    view = fresh([axis.extent for axis in axes], work.types[0])
    return Access(view, 0, dict(zip(axes, view.strides)))


def _view(access: Access) -> View:
    assert access.view is not None
    return access.view
