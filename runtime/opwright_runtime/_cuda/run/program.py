"""Launches that are loaded on a card, ready to run on any arrays of the planned layout."""

import copy
import weakref
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from ..._dtypes import Array
from ..._errors import UnsupportedError
from ..._ir.program import Program
from ..._ir.sizes import open_sizes
from ..._ir.views import Buffer
from ..frames.launch import AddressParam, GridLaunch
from ..frames.records import CHECKS
from ..frames.trees import leaves
from .card import Card, Memory, Runner, entered

SCRATCH_ALIGNMENT = 256
CANNOT_CAPTURE = "it waits to check its indices, so a CUDA graph cannot capture it"
captured: set[Any] = set()  # a caller's graph may read these at any time


@cache
def _uploads(card: Card) -> weakref.WeakKeyDictionary[Buffer, Memory]:
    """So that the plans of a model share its weights."""
    return weakref.WeakKeyDictionary()


def _uploaded(card: Card, buffer: Buffer) -> Memory:
    if (memory := _uploads(card).get(buffer)) is None:
        assert buffer.constant is not None
        memory = card.allocate(buffer.constant.nbytes)
        card.upload(memory.address, buffer.constant, card.stream)
        card.wait(card.stream)
        memory = _uploads(card).setdefault(buffer, memory)
    return memory


class CardProgram(Program):
    """Its buffers are numbered: the caller's, the temporaries in scratch memory, the constants, the reports.

    The launches that write the `updated` buffers come last, and start only when no check has failed.
    With open sizes, only what `at` gives can run.
    """

    def __init__(
        self,
        card: Card,
        launches: Sequence[GridLaunch],
        given: Sequence[Buffer],
        updated: Collection[Buffer] = (),
    ) -> None:
        self.card = card
        used = [
            [leaf.buffer for leaf in leaves(each.arguments) if isinstance(leaf, AddressParam)]
            for each in launches
        ]
        reports = [each.report for each in launches if each.report]
        super().__init__(launches, [*given, *reports], used, SCRATCH_ALIGNMENT)
        own = dict.fromkeys(buffer for buffers in used for buffer in buffers if buffer not in given)
        constants = [buffer for buffer in own if buffer.constant is not None]
        numbers = {buffer: n for n, buffer in enumerate([*given, *self.offsets, *constants, *reports])}
        self._failures = [each.failure for each in launches if each.failure]
        writing = (
            n for n, each in enumerate(launches) if any(view.buffer in updated for view in each.writes)
        )
        self._checked = next(writing, len(launches))
        self.is_single = len(launches) == 1 and not own
        sizes = open_sizes([(each.blocks, each.arguments) for each in launches], [b.nbytes for b in numbers])
        self.open_sizes = list(dict.fromkeys(size.text for size in sizes))
        self._spare_reports: list[Array] = []
        with entered(card):
            self.uses, memories = card.uses(), [_uploaded(card, buffer) for buffer in constants]
            self.uses.keep(memories)
            self._constants = [memory.address for memory in memories]
            self._loaded = [card.loaded(each, [numbers[b] for b in own]) for each, own in zip(launches, used)]
        self.runners: list[Runner] = [] if self.open_sizes else [each({}) for each in self._loaded]

    def at(self, values: Sequence[int]) -> "CardProgram":
        """With these values of `open_sizes`."""
        bound, sizes = copy.copy(self), dict(zip(self.open_sizes, values))
        bound.runners = self.runners or [each(sizes) for each in self._loaded]
        return bound

    def new_reports(self) -> Array:
        """Two words for each launch that checks indices. On the host, they need no copy."""
        reports = self.card.mapped_words(2 * len(self._failures))
        reports[:] = 0
        return reports

    def addresses(self, buffers: list[int], scratch: int, reports: Array | None) -> list[int]:
        first = 0 if reports is None else reports.ctypes.data
        temporaries = [scratch + offset for offset in self.offsets.values()]
        return [*buffers, *temporaries, *self._constants, *range(first, first + 16 * len(self._failures), 16)]

    def check(self, reports: Array, stream: int) -> None:
        """Waits for the stream, and raises the first failure."""
        self.card.wait(stream)
        if any(words := reports.tolist()):
            reports[:] = 0
            failure, code, index = next(
                each for each in zip(self._failures, words[::2], words[1::2]) if each[1]
            )
            extent, check = divmod(code - 1, CHECKS)
            raise failure(check, index, extent)

    def run(self, buffers: list[int], scratch: int, stream: int) -> None:
        """Only a program that checks indices waits for the stream."""
        card = self.card
        has_entered = card.enter()
        try:
            is_captured = bool(self._constants or self.can_fail) and card.is_capturing(stream)
            if self.can_fail:
                if is_captured:
                    raise UnsupportedError(CANNOT_CAPTURE)
                self._run_checked(buffers, scratch, stream)
            else:
                buffers = self.addresses(buffers, scratch, None)
                for run in self.runners:
                    run(buffers, stream)
            if is_captured:
                captured.add(self.uses)
            elif self._constants:
                self.uses.mark(stream)
        finally:
            if has_entered:
                card.leave()

    def _run_checked(self, buffers: list[int], scratch: int, stream: int) -> None:
        try:
            reports = self._spare_reports.pop()
        except IndexError:
            reports = self.new_reports()
        buffers = self.addresses(buffers, scratch, reports)
        try:
            for run in self.runners[: self._checked]:
                run(buffers, stream)
        finally:  # the words must outlast any launch that may write them
            self.check(reports, stream)
        for run in self.runners[self._checked :]:
            run(buffers, stream)
        self._spare_reports.append(reports)
