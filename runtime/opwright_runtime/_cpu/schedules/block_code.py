"""One launch that runs several for each of many blocks.

A block's place and size are open sizes, so every schedule can plan for it. Python binds a plan's own sizes
once for each call. The few instructions written here bind a block's in native code, once for each block.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from ..._dtypes import itemsize
from ..._host.memory import ALIGNMENT
from ..._ir import arena
from ..._ir.failures import failure_of_call
from ..._ir.kernel import Kernel
from ..._ir.launch import Launch
from ..._ir.open_tables import OpenTable
from ..._ir.shared import shared_kernel
from ..._ir.sizes import Attempt, Size, StartAgain, Variable, at_most, hint, is_open, sameness
from ..._ir.views import Buffer, View
from ..._rounding import round_up
from ..frames import blocks as at
from ..frames.records import flatten
from ..run.checked import LEAST_SCRATCH

_MARK = "block"  # in the names of a block's variables
_OPERATIONS = {"//": at.QUOTIENT, "min": at.SMALLER, "max": at.LARGER}
_MOST_OPERANDS = 96


class NeedsSizes(Exception):
    """A schedule cannot do without the numbers that differ from block to block."""


def varies(*numbers: Any) -> bool:
    """From block to block."""
    return any(type(each) is Size and _MARK in each.text for each in numbers)


class BlockCode:
    def __init__(self, sizes: Collection[Any]) -> None:
        """`sizes` holds one of the plan's open sizes, if the work has any."""
        self._attempt = next((size.attempt for size in sizes if type(size) is Size), None) or Attempt()
        self._image: list[Any] = [0] * (at.DATA + _MOST_OPERANDS)
        self._instructions: list[at.Instruction] = []
        self._places: dict[Any, int] = {}
        self._operands: dict[Buffer | Kernel, int] = {}  # the place that stands for each address
        self._turns = self._parts = 1

    @contextmanager
    def planning(self) -> Iterator[None]:
        """Raises NeedsSizes in place of a guard on a block's size, which nothing could check."""
        attempt, before = self._attempt, (self._attempt.fixed, self._attempt.tie)
        try:
            yield
            is_needed = False
        except StartAgain:
            if not (is_needed := _MARK in repr((attempt.fixed, attempt.tie))):
                raise
            attempt.fixed, attempt.tie = before
        guards = [guard for guard in attempt.guards if _MARK in guard]
        for guard in guards:
            del attempt.guards[guard]
        if guards or is_needed:
            raise NeedsSizes(*guards)

    def positions(self, counts: Sequence[int]) -> list[int]:
        """Of the block, in a grid with so many along each axis. The last axis is the fastest."""
        rest, found = at.BLOCK, []
        for count in reversed(counts):
            whole = self._emit(at.QUOTIENT, rest, self._place(count))
            own = self._emit(at.MULTIPLY_ADD, whole, self._place(-count), rest)
            found.append(self._variable(own, 0, at_most(count) - 1, hint(count) - 1))
            rest = whole
        return found[::-1]

    def part(self, turns: int, parts: int) -> int:
        """Deals out each run of `turns` blocks to `parts` units, and gives the block's."""
        self._turns, self._parts = turns, parts
        return self._variable(at.PART, 0, parts - 1, parts - 1)

    def known_within(self, number: int, low: int, high: int, usual: int) -> int:
        """The same number, with bounds that arithmetic on sizes could not have shown."""
        return self._variable(self._place(number), low, high, usual) if is_open(number) else number

    def loaded(self, words: View, greatest: bool, low: int, high: int) -> int:
        """The least or the greatest of the int64 values along a view's one axis, brought within bounds."""
        offset, origin = self._place(words.offset), self._address(words.buffer)
        address = self._emit(at.MULTIPLY_ADD, offset, self._place(8), origin)
        count, stride = self._place(words.shape[0]), self._place(8 * words.strides[0])
        found = self._emit(at.HIGHEST if greatest else at.LOWEST, address, count, stride)
        found = self._emit(at.SMALLER, self._emit(at.LARGER, found, self._place(low)), self._place(high))
        return self._variable(found, low, at_most(high), (low + hint(high) + 1) // 2)

    def end_if_zero(self, number: int) -> None:
        self._emit(at.END_IF_ZERO, self._place(number))

    def launches(
        self, planned: Sequence[Launch], own: set[Buffer], runs: int, given: set[Buffer]
    ) -> list[Launch]:
        """Each block has its `own` buffers, and those that are `given` outlast the blocks."""
        before, calls = [], list[Launch]()
        for launch in planned:  # such as the packing of weights is the same for all blocks
            hash(launch.kernel)
            if (own | given).isdisjoint(launch.buffers) and not _moves(launch):
                before.append(launch)
            else:
                calls.append(launch)
                own = own | (_written(launch) - given)
        uses = [[buffer for buffer in launch.buffers if buffer in own] for launch in calls]
        offsets, nbytes = arena.place(uses, (), ALIGNMENT)
        start = self._word(0)  # of the temporaries, whose place follows from the image's size
        base = self._emit(at.MULTIPLY_ADD, start, self._place(1), at.SCRATCH)
        for launch in calls:
            self._call(launch, offsets.get, base)
        written = {buffer for launch in calls for buffer in _written(launch)}
        buffers = [each for each in self._operands if isinstance(each, Buffer)]
        reads, writes = ([b for b in buffers if (b in written) == side] for side in (False, True))
        kernels = [each for each in self._operands if isinstance(each, Kernel)]
        callee_scratch = round_up(8 * (at.FAILURE_WORDS + len(self._image)), ALIGNMENT)
        most = max(LEAST_SCRATCH, *(at_most(launch.scratch) for launch in calls))
        self._image[start] = callee_scratch + round_up(most, ALIGNMENT)
        failures = tuple(launch.failure for launch in calls)
        whole = Launch(
            shared_kernel("blocks"),
            self._frame([*reads, *writes, *kernels], callee_scratch),
            tuple(View(buffer, "uint8", (buffer.nbytes,), (1,)) for buffer in reads),
            tuple(View(buffer, "uint8", (buffer.nbytes,), (1,)) for buffer in writes),
            runs * self._parts,
            hint(runs * self._turns) * sum(launch.nanoseconds for launch in calls),
            self._image[start] + nbytes,
            partial(failure_of_call, at.CHECKS_PER_CALL, failures) if any(failures) else None,
            tuple(kernels),
            steps=tuple(calls),
        )
        return [*before, whole]

    def _frame(self, operands: Sequence[Buffer | Kernel], callee_scratch: int) -> list[Any]:
        """Now that the operands have an order, each instruction names their places in the copy of `data`."""
        if len(operands) > _MOST_OPERANDS:
            raise NeedsSizes("it has too many operands")
        moved = {self._operands[each]: at.DATA + number for number, each in enumerate(operands)}
        code = [(each[0], *(moved.get(place, place) for place in each[1:])) for each in self._instructions]
        sizes = len(code), len(self._image), len(operands), callee_scratch
        header = at.BlockHeader(*sizes, self._turns, self._parts)
        return [*flatten(header, *code), *self._image]

    def _call(self, launch: Launch, offset_of: Callable[[Buffer], int | None], base: int) -> None:
        words = launch.frame.tolist() if isinstance(launch.frame, np.ndarray) else list(launch.frame)
        if launch.body or any(type(word) is OpenTable and varies(*word.arguments) for word in words):
            raise NeedsSizes("a table's length differs from block to block")
        frame, operands = len(self._image), launch.reads + launch.writes
        self._image += [0 if varies(word) else word for word in words] + [0] * len(operands + launch.calls)
        data, one, zero = frame + len(words), self._place(1), self._place(0)
        for number, word in enumerate(words):
            if varies(word):
                self._emit(at.MULTIPLY_ADD, self._place(word), one, zero, frame + number)
        for number, view in enumerate(operands):
            own = offset_of(view.buffer)
            offset = self._place(view.offset * itemsize(view.dtype) + (own or 0))
            start = self._address(view.buffer) if own is None else base
            self._emit(at.MULTIPLY_ADD, offset, one, start, data + number)
        for number, callee in enumerate(launch.calls, len(operands)):
            self._emit(at.MULTIPLY_ADD, self._address(callee), one, zero, data + number)
        self._emit(at.CALL, frame, data, self._place(launch.units), self._address(launch.kernel))

    def _address(self, operand: Buffer | Kernel) -> int:
        if operand not in self._operands:
            self._operands[operand] = self._word(0)
        return self._operands[operand]

    def _variable(self, place: int, low: int, high: int, usual: int) -> int:
        name = f"{_MARK}{len(self._attempt.variables)}"
        usual = min(max(usual, low), high)
        size: int = self._attempt.variable(name, Variable(usual, usual, low, high, frozenset({name})))
        self._places.setdefault(sameness(size), place)
        return size

    def _place(self, number: Any) -> int:
        """In the image, of a word that holds this number."""
        if (key := sameness(number)) not in self._places:
            self._places[key] = self._computed(number) if varies(number) else self._word(number)
        return self._places[key]

    def _computed(self, size: Size) -> int:
        attempt = self._attempt
        if size.text in attempt.definitions:
            name, a, b = attempt.definitions[size.text]
            return self._emit(_OPERATIONS[name], self._place(a), self._place(b))
        total = self._place(attempt.size({m: c for m, c in size.terms.items() if _MARK not in "".join(m)}))
        for monomial, coefficient in size.terms.items():
            if own := next((name for name in monomial if _MARK in name), None):
                at_own = monomial.index(own)
                rest = attempt.size({monomial[:at_own] + monomial[at_own + 1 :]: coefficient})
                total = self._emit(
                    at.MULTIPLY_ADD, self._place(attempt.size({(own,): 1})), self._place(rest), total
                )
        return total

    def _word(self, value: Any) -> int:
        self._image.append(value)
        return len(self._image) - 1

    def _emit(self, operation: int, a: int, b: int = 0, c: int = 0, target: int | None = None) -> int:
        target = self._word(0) if target is None else target
        self._instructions.append(at.Instruction(operation, target, a, b, c))
        return target


def _written(launch: Launch) -> set[Buffer]:
    return {view.buffer for view in launch.writes}


def _moves(launch: Launch) -> bool:
    frame = () if isinstance(launch.frame, np.ndarray) and launch.frame.dtype != object else launch.frame
    return varies(launch.units, *frame, *(view.offset for view in launch.reads + launch.writes))
