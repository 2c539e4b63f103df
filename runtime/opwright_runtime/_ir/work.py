"""Pieces of work in running order, among which a device looks for chains."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from .computation import Access, Computation
from .epilogue import Epilogue
from .views import Buffer


class Work(NamedTuple):
    computation: Computation | None  # None for work that already has its kernels
    epilogue: Epilogue | None
    reads: frozenset[Buffer]
    writes: frozenset[Buffer]

    @staticmethod
    def of(computation: Computation) -> "Work":
        return Work(computation, None, _buffers(computation.loads), _buffers(computation.stores))


class Users:
    """Who reads and who writes each buffer, by number. `kept` holds the buffers that are used later."""

    def __init__(self, works: Sequence[Work], kept: Collection[Buffer]) -> None:
        self.works, self.kept = works, kept
        self.readers: defaultdict[Buffer, set[int]] = defaultdict(set)
        self.writers: defaultdict[Buffer, set[int]] = defaultdict(set)
        for number, work in enumerate(works):
            for buffers, users in ((work.reads, self.readers), (work.writes, self.writers)):
                for buffer in buffers:
                    users[buffer].add(number)

    def can_wait(self, number: int, is_last: bool = False) -> bool:
        """Whether it would give the same later. The last of a chain may share its result's buffer."""
        _, _, reads, writes = self.works[number]
        is_sole_writer = is_last or all(self.writers[buffer] == {number} for buffer in writes)
        return is_sole_writer and all(max(self.writers[buffer], default=-1) < number for buffer in reads)


class Chained(NamedTuple):
    """Launches that do several pieces of work block by block, at the place of the last."""

    numbers: tuple[int, ...]
    launches: list[Any]
    unstored: frozenset[Buffer]  # no more than a block of each ever exists


class Chains(NamedTuple):
    found: list[Chained]
    remarks: dict[int, str]  # by its number, why a piece of work stores a large temporary whole


def _buffers(accesses: Iterable[Access]) -> frozenset[Buffer]:
    parts = (part for each in accesses for part in (each, each.outside, *(p for _, _, p in each.pieces)))
    return frozenset(part.view.buffer for part in parts if part is not None and part.view is not None)
