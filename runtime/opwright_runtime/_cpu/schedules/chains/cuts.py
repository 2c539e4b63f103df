"""How large a chain's blocks are along each of its shared axes."""

import math
from typing import NamedTuple

from ...._host import target
from ...._ir.sizes import at_least, at_most, hint
from ...._rounding import round_up
from .chain import MOST_BLOCK_BYTES, ROWS, Chain, Shared, moves

_BLOCK_BYTES = target.L2_BYTES // 4
_ENOUGH_BLOCKS, _LEAST_BLOCK_CYCLES = 8, 15_000
# Blocks hold whole tiles, as rows and as columns. Fewer rows follow the edge of a mask more closely.
_MASKED_ROWS, _TILES = 64, 16
WIDEST_TILE = 64


class Cut(NamedTuple):
    """The last block takes what is left over, so that none is under `least`."""

    shared: Shared
    height: int
    least: int

    @property
    def blocks(self) -> int:
        return (self.shared.extent - self.least) // self.height + 1

    @property
    def is_even(self) -> bool:
        extent = self.shared.extent
        return self.height == 1 or at_least(extent) == at_most(extent) and extent % self.height == 0

    @property
    def room(self) -> int:
        return self.height if self.is_even else min(self.height + self.least - 1, at_most(self.shared.extent))


def cuts_of(chain: Chain) -> list[Cut]:
    """The slowest first."""
    common = [each for each in chain.shared if chain.is_in_all(each)]
    rows = sorted((each for each in common if not chain.is_batch(each)), key=lambda each: hint(each.extent))
    nbytes: float = chain.private_bytes
    parts = max(nbytes / _BLOCK_BYTES, min(_ENOUGH_BLOCKS, chain.cycles / _LEAST_BLOCK_CYCLES))
    cuts: dict[Shared, Cut] = {}
    for shared in [*(each for each in common if each not in rows), *rows]:
        extent = hint(shared.extent)
        height = 1 if _bears_on_mask(chain, shared) else int(extent / max(parts, 1))
        if shared in rows:
            later = rows[rows.index(shared) + 1 :]
            alike = [each for each in later if chain.moved_factors(each) == chain.moved_factors(shared)]
            fewest = _MASKED_ROWS if chain.may_skip else ROWS
            height = _rows(height, fewest, math.prod(hint(each.extent) for each in alike), nbytes / extent)
        if (cut := _cut(shared, max(height, 1), WIDEST_TILE if shared in rows else 2)) is not None:
            cuts[shared] = cut
            parts, nbytes = parts * cut.height / extent, nbytes * cut.height / extent
    for shared in (each for each in chain.shared if each not in common):
        repeated = sum(step.cycles for place, step in enumerate(chain.steps) if place not in shared.axes)
        is_cheap = repeated * hint(shared.extent) < chain.cycles and _has_no_tiles(chain, shared)
        if is_cheap and (nbytes > _BLOCK_BYTES or _bears_on_mask(chain, shared)):
            cuts[shared], nbytes = Cut(shared, 1, 1), nbytes / hint(shared.extent)
    return sorted(cuts.values(), key=lambda cut: (cut.height > 1, chain.shared.index(cut.shared)))


def _rows(wanted: int, fewest: int, others: int, row_bytes: float) -> int:
    """`others` counts the rows that later axes give."""
    fewest //= others
    if fewest <= 1 or others >= _TILES:
        return max(wanted, fewest)
    height = min(round_up(max(wanted, fewest), _TILES), int(MOST_BLOCK_BYTES / max(row_bytes, 1)))
    return height // _TILES * _TILES or height


def _cut(shared: Shared, height: int, least: int) -> Cut | None:
    cut = Cut(shared, height, min(height, least))
    if cut.is_even:
        return cut if height < hint(shared.extent) else None
    return cut if height + cut.least <= at_most(shared.extent) and shared.extent >= cut.least else None


def _bears_on_mask(chain: Chain, shared: Shared) -> bool:
    lives = ((place, step.computation.live) for place, step in enumerate(chain.steps) if chain.may_skip)
    return any(moves(end, shared.axes.get(place)) for place, live in lives if live for end in live.ends)


def _has_no_tiles(chain: Chain, shared: Shared) -> bool:
    """Whether every product can do without this axis, and still has rows and columns."""
    return all(
        any(a is not axis and hint(a.extent) >= _TILES and not moves(each, a) for a in step.computation.outer)
        for place, axis in shared.axes.items()
        for step in [chain.steps[place]]
        for each in step.factors
    )
