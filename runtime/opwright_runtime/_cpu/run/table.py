"""Writes a program's table, as `frames/program.py` lays it out."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ..._dtypes import itemsize
from ..._ir.kernel import Kernel
from ..._ir.launch import Launch, kernel_launches
from ..._ir.program import Program
from ..._ir.sizes import at_most, smaller
from ..._ir.views import Buffer
from ..._rounding import round_up
from ..frames import program as at
from . import checked
from .executable import Symbols

KEPT_BYTES = 1 << 30
_PART_NANOSECONDS = 1_200  # the least work that is worth handing to another thread
_GIL_NANOSECONDS = 5_000  # less work than this is done before another thread could take the GIL


class TableWriter:
    def __init__(self, program: Program, kernels: Sequence[Kernel]) -> None:
        self._places = {buffer: (at.ARENA_BASE, offset) for buffer, offset in program.offsets.items()}
        self._places |= {
            buffer: (at.FIRST_ARGUMENT_BASE + n, 0) for n, buffer in enumerate(program.arguments)
        }
        self._bases = at.FIRST_ARGUMENT_BASE + len(program.arguments)
        self._constants: dict[Any, list[int]] = defaultdict(list)
        # By repr, which tells 1 from 1.0. The launcher and the workers have no place, but must be loaded.
        self._called: dict[str, tuple[Kernel, list[int]]] = {repr(each): (each, []) for each in kernels}
        self._labels = [checked.label(launch, program.offsets) for launch in program.launches]
        self.words: list[int] = [0] * at.HEADER
        self.frame_starts: list[int] = []  # for each of the `kernel_launches`
        for number, launch in enumerate(program.launches):
            self._add(launch, number, number)
        self._fill_header(program)

    def symbols(self) -> Symbols:
        arrays = [(buffer.constant, places) for buffer, places in self._constants.items()]
        return Symbols(arrays, list(self._called.values()), self._labels)

    def _add(self, launch: Launch, label: int, timer: int) -> None:
        if launch.body:
            return self._add_loop(launch, timer)
        words, start = self.words, self._record()
        for view in launch.reads + launch.writes:
            self._add_address(view.buffer, view.offset * itemsize(view.dtype))
        if launch.units > 0:
            self._called[repr(launch.kernel)][1].append(start + at.FUNCTION)
            for callee in launch.calls:
                self._called[repr(callee)][1].append(len(words) + 1)
                words += [at.ZERO_BASE, 0]
        words[start + at.UNITS], words[start + at.MOST_PARTS] = launch.units, _most_parts(launch)
        words[start + at.NANOSECONDS] = _nanoseconds(launch)
        words[start + at.OPERANDS] = (len(words) - start - at.LAUNCH_HEADER) // 2
        words[start + at.LABEL], words[start + at.TIMER] = label, timer
        self.frame_starts.append(len(words))
        words += checked.frame_words(launch)
        words[start + at.LAUNCH_WORDS] = len(words) - start

    def _add_loop(self, loop: Launch, timer: int) -> None:
        words, start = self.words, self._record()
        words[start + at.FUNCTION], words[start + at.UNITS] = at.LOOP_START, loop.units
        words[start + at.COUNTER], words[start + at.OPERANDS] = self._new_base(), len(loop.moves)
        if loop.is_controlled:
            control = self._places[loop.writes[0].buffer]
            words[start + at.CONTROL], words[start + at.CONTROL_OFFSET] = control
        for move in loop.moves:
            words.append(base := self._new_base())
            self._add_address(move.source, 0)
            words += [move.stride, move.first, move.direction, move.period]
            self._places[move.buffer] = base, 0
        words[start + at.LAUNCH_WORDS] = len(words) - start
        for launch in loop.body:
            self._labels.append(checked.label(launch))
            self._add(launch, len(self._labels) - 1, timer)
        end = self._record()
        words[end + at.FUNCTION], words[end + at.UNITS] = at.LOOP_END, end - start
        words[end + at.CONTROL] = loop.is_controlled
        words[start + at.LOOP_WORDS] = len(words) - start

    def _record(self) -> int:
        self.words += [0] * at.LAUNCH_HEADER
        return len(self.words) - at.LAUNCH_HEADER

    def _new_base(self) -> int:
        self._bases += 1
        return self._bases - 1

    def _add_address(self, buffer: Buffer, offset: int) -> None:
        if buffer not in self._places:
            assert buffer.constant is not None
            self._constants[buffer].append(len(self.words) + 1)
        base, start = self._places.get(buffer, (at.ZERO_BASE, 0))
        self.words += [base, start + offset]

    def _fill_header(self, program: Program) -> None:
        words, line, outer = self.words, 8 * at.LINE, program.launches
        launches = kernel_launches(outer)
        most_operands = max((len(each.reads + each.writes) + len(each.calls) for each in launches), default=0)
        words[at.ARGUMENTS], words[at.LAUNCHES], words[at.TABLE_WORDS] = (
            len(program.arguments),
            len(outer),
            len(words),
        )
        words[at.RELEASES_GIL] = sum(map(_nanoseconds, outer)) >= _GIL_NANOSECONDS
        words[at.SHARED_NANOSECONDS] = sum(_nanoseconds(launch) for launch in outer if is_shared(launch))
        words[at.DATA_AT] = round_up(8 * self._bases, line)
        words[at.ARENA_AT] = words[at.DATA_AT] + round_up(8 * most_operands, line)
        words[at.SCRATCH_AT] = words[at.ARENA_AT] + round_up(program.arena_bytes, line)
        scratch = max([checked.LEAST_SCRATCH, *(at_most(launch.scratch) for launch in launches)])
        words[at.SCRATCH_BYTES], words[at.KEPT_BYTES] = round_up(scratch, line), KEPT_BYTES


def is_shared(launch: Launch) -> bool:
    return any(at_most(_most_parts(each)) > 1 for each in kernel_launches([launch]))


def _most_parts(launch: Launch) -> int:
    return smaller(launch.units, int(min(at.MOST_THREADS, max(1, launch.nanoseconds // _PART_NANOSECONDS))))


def _nanoseconds(launch: Launch) -> int:
    return int(min(launch.nanoseconds, 1e13))
