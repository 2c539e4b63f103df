"""A program with memory of its own, so that sizes which come again can run as one CUDA graph."""

import itertools
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from ..._dtypes import Array
from ..._errors import UnsupportedError
from ..._ir.sizes import at_most
from ..._ir.views import Buffer
from ..._rounding import round_up
from .card import Memory, entered
from .program import CANNOT_CAPTURE, SCRATCH_ALIGNMENT, CardProgram, captured

_MOST_GRAPHS = 64


class OnCard(NamedTuple):
    """A caller's dense array."""

    address: int
    nbytes: int


@dataclass
class _Sized:
    program: CardProgram
    has_run: bool = False
    graph: Callable[[int], None] | None = None


class Replayed:
    """Its arguments are copied to and from fixed places, so runs take turns, on whatever streams."""

    def __init__(self, program: CardProgram, inputs: Sequence[Buffer], outputs: Sequence[Buffer]) -> None:
        self._program, self._card, self._inputs = program, program.card, len(inputs)
        rooms = (round_up(at_most(buffer.nbytes), SCRATCH_ALIGNMENT) for buffer in (*inputs, *outputs))
        *self._places, self._scratch = itertools.accumulate(rooms, initial=0)
        self._reports = program.new_reports() if program.can_fail else None
        self._addresses = self._addresses_in(memory := self._allocate())
        program.uses.keep([memory, self._reports])
        self._sized = lru_cache(_MOST_GRAPHS)(lambda values: _Sized(program.at(values)))
        self._lock = threading.Lock()

    def _allocate(self) -> Memory:
        return self._card.allocate(self._scratch + self._program.arena_bytes)

    def _addresses_in(self, memory: Memory) -> list[int]:
        places = [memory.address + place for place in self._places]
        return self._program.addresses(places, memory.address + self._scratch, self._reports)

    def run(
        self, values: tuple[int, ...], arrays: Sequence[Array | OnCard], stream: int, is_timed: bool = False
    ) -> list[int]:
        """`values` are those of the open sizes. If it `is_timed`, it returns each launch's nanoseconds."""
        card, uses, times = self._card, self._program.uses, []
        with entered(card), self._lock:
            sized, addresses = self._sized(values), self._addresses
            if card.is_capturing(stream):
                self._capture(sized.program, arrays, stream)
                return []
            uses.precede(stream)
            try:
                self._take(addresses, arrays, stream)
                if is_timed:
                    times = card.timed([partial(run, addresses) for run in sized.program.runners], stream)
                else:
                    self._launch(sized, stream)
                if self._reports is not None:
                    sized.program.check(self._reports, stream)
                self._give(addresses, arrays, stream)
            finally:
                uses.mark(stream)
        return times

    def _launch(self, sized: _Sized, stream: int) -> None:
        if sized.graph is None:
            enqueue = partial(_enqueue, sized.program, self._addresses)
            if not sized.has_run:  # most sizes that come once never come again
                sized.has_run = True
                return enqueue(stream)
            sized.graph = self._card.graph(enqueue)
        sized.graph(stream)

    def _capture(self, program: CardProgram, arrays: Sequence[Array | OnCard], stream: int) -> None:
        """The caller's graph may run at any time, so it gets memory of its own."""
        if program.can_fail:
            raise UnsupportedError(f"run: {CANNOT_CAPTURE}")
        if not all(isinstance(array, OnCard) for array in arrays):
            raise UnsupportedError("run: a CUDA graph cannot capture an input on the host, or a random seed")
        addresses = self._addresses_in(memory := self._allocate())
        captured.update([memory, program.uses])
        self._take(addresses, arrays, stream)
        _enqueue(program, addresses, stream)
        self._give(addresses, arrays, stream)

    def _take(self, addresses: Sequence[int], arrays: Sequence[Array | OnCard], stream: int) -> None:
        for place, array in zip(addresses, arrays[: self._inputs]):
            if not isinstance(array, OnCard):
                self._card.upload(place, array, stream)
            elif array.nbytes:
                self._card.copy(place, array.address, array.nbytes, stream)

    def _give(self, addresses: Sequence[int], arrays: Sequence[Array | OnCard], stream: int) -> None:
        for place, array in zip(addresses[self._inputs :], arrays[self._inputs :]):
            if not isinstance(array, OnCard):
                self._card.download(array, place, stream)
            elif array.nbytes:
                self._card.copy(array.address, place, array.nbytes, stream)


def _enqueue(program: CardProgram, addresses: Sequence[int], stream: int) -> None:
    for run in program.runners:
        run(addresses, stream)
