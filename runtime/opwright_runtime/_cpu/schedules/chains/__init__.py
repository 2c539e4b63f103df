"""Computations that feed each other run block by block, so that what passes between them stays in the cache.

See docs/cpu-kernels.md.
"""

from collections.abc import Callable, Collection, Sequence

from ...._ir.views import Buffer
from ...._ir.work import Chained, Chains, Work
from ...._plan.planner import Planner
from .launch import chain_launches
from .search import Search


def schedule(
    new_planner: Callable[[], Planner], works: Sequence[Work], kept: Collection[Buffer], joins_small: bool
) -> Chains:
    found, search = [], Search(works, kept, joins_small)
    for sink in reversed(range(len(works))):
        for chain in search.chains_ending_at(sink):
            if (launches := chain_launches(chain, new_planner)) is not None:
                found.append(Chained(chain.numbers, launches, chain.private))
                search.taken.update(chain.numbers)
                break
    return Chains(found, search.remarks(frozenset().union(*(each.unstored for each in found))))
