"""Computations that feed each other, and run as one kernel."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from ..._ir.placement import Misfit
from ..._ir.views import Buffer
from ..._ir.work import Chained, Chains, Users, Work
from ..._plan.planner import Planner
from . import online
from .softmax_search import softmax_chains
from .tails import with_tails


def schedule(new_planner: Callable[[], Planner], works: Sequence[Work], kept: Collection[Buffer]) -> Chains:
    users, found, taken = Users(works, kept), list[Chained](), set[int]()
    for chain in softmax_chains(users, taken):
        with suppress(Misfit):
            online.schedule(planner := new_planner(), chain)
            found.append(Chained(chain.numbers, planner.launches, chain.unstored))
            taken.update(chain.numbers)
    for numbers, computation in with_tails(users, taken):
        (planner := new_planner()).compute(replace(computation, live=None))
        unstored = frozenset(buffer for number in numbers[:-1] for buffer in works[number].writes)
        found.append(Chained(tuple(numbers), planner.launches, unstored))
    return Chains(found, {})
