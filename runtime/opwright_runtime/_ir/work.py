"""Pieces of work in running order, among which a device looks for chains."""

from collections.abc import Iterable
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
