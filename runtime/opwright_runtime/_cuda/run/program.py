"""Launches that are loaded on a card, ready to run on any arrays of the planned layout."""

import struct
from collections.abc import Sequence

from ..._errors import ExecutionError, UnsupportedError
from ..._ir.program import Program
from ..._ir.views import Buffer
from ..frames.launch import AddressParam, GridLaunch
from ..frames.records import CHECKS
from ..frames.trees import leaves
from .card import Card

_SCRATCH_ALIGNMENT = 256
_REPORT = struct.Struct("<qq")
_captured: set["CardProgram"] = set()  # a graph may read their constants at any time


class CardProgram(Program):
    """Its buffers are numbered: the caller's, then the temporaries in scratch memory, then the constants."""

    def __init__(self, card: Card, launches: Sequence[GridLaunch], given: Sequence[Buffer]) -> None:
        self._card = card
        used = [
            [leaf.buffer for leaf in leaves(each.arguments) if isinstance(leaf, AddressParam)]
            for each in launches
        ]
        own = [
            buffer for buffer in dict.fromkeys(b for buffers in used for b in buffers) if buffer not in given
        ]
        reports = [each.failure.buffer for each in launches if each.failure]  # cleared first, and read last
        super().__init__(launches, given, [reports, *used, reports], _SCRATCH_ALIGNMENT)
        constants = {buffer: buffer.constant for buffer in own if buffer.constant is not None}
        numbers = {buffer: number for number, buffer in enumerate([*given, *self.offsets, *constants])}
        self._failures = [
            (numbers[each.failure.buffer], each.failure.error) for each in launches if each.failure
        ]
        self.is_single = len(launches) == 1 and not own
        entered = card.enter()
        try:
            self._constants = [card.upload(array, self) for array in constants.values()]
            self._runners = [
                card.runner(each, [numbers[b] for b in buffers]) for each, buffers in zip(launches, used)
            ]
        finally:
            if entered:
                card.leave()

    def run_single(self, buffers: list[int], stream: int) -> None:
        """For a program that `is_single`. Asking for the thread's context costs more than trying it."""
        try:
            self._runners[0](buffers, stream)
        except ExecutionError:
            self.run(buffers, 0, stream)

    def run(self, buffers: list[int], scratch: int, stream: int) -> None:
        """Only a program that checks indices waits for the stream."""
        card = self._card
        if self.offsets:
            buffers = buffers + [scratch + offset for offset in self.offsets.values()]
        if self._constants:
            buffers = buffers + self._constants
        entered = card.enter()
        try:
            if (self._constants or self.can_fail) and card.is_capturing(stream):
                if self.can_fail:
                    raise UnsupportedError("it waits to check its indices, so a CUDA graph cannot capture it")
                _captured.add(self)
            for number, _ in self._failures:
                card.clear(buffers[number], _REPORT.size, stream)
            for run in self._runners:
                run(buffers, stream)
            for number, error in self._failures:
                code, index = _REPORT.unpack(card.download(buffers[number], _REPORT.size, stream))
                if code:
                    extent, check = divmod(code - 1, CHECKS)
                    raise error(check, index, extent)
        finally:
            if entered:
                card.leave()
