"""Links launches, of one op or a whole model, into an executable."""

import copy
import functools
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._compiler import compiler
from ..._dtypes import Array, itemsize
from ..._host import target
from ..._host.memory import ALIGNMENT, too_large
from ..._ir.kernel import Kernel
from ..._ir.launch import Launch
from ..._ir.program import Program
from ..._ir.sizes import at_most, limit_room, smaller
from ..._ir.views import Buffer
from ..._rounding import round_up
from ..frames import program as at
from . import checked, threads, workspaces
from .executable import LAUNCHER, Executable, Symbols
from .open_words import NO_BINDING, Binding, OpenWords

_PART_NANOSECONDS = 1_200  # the least work that is worth handing to another thread
_GIL_NANOSECONDS = 5_000  # less work than this is done before another thread could take the GIL
_KEPT_BYTES = 1 << 30


class NativeProgram(Program, Executable):
    """Its arguments are `inputs` and then `outputs`."""

    launches: tuple[Launch, ...]

    def __init__(
        self, launches: Sequence[Launch], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> None:
        arguments = [*inputs, *outputs]
        Program.__init__(self, launches, arguments, [launch.buffers for launch in launches], ALIGNMENT)
        scratch = max((at_most(launch.scratch) for launch in self.launches), default=0)
        if self.arena_bytes > _KEPT_BYTES:
            limit_room(sum(buffer.nbytes for buffer in self.offsets), _KEPT_BYTES)
        if self.arena_bytes + scratch >= 1 << 48:
            raise too_large(self.arena_bytes + scratch, workspaces.PURPOSE)
        compiler.prepare(kernels(self.launches))
        if target.BOUNDS_CHECKED:
            self.run = functools.partial(checked.run, self.launches, arguments, None)
            self.labels, self.open_words = [checked.label(each) for each in launches], OpenWords([])
            return
        self.frame_starts: list[int] = []  # in the table
        words, symbols = self._linked()
        open_words = OpenWords(words)
        Executable.__init__(self, open_words.blanked(words), symbols, open_words)

    def run_at(self, binding: Binding, *arrays: Array) -> None:
        if target.BOUNDS_CHECKED:
            return checked.run_at(self.launches, self.arguments, binding.axes, None, *arrays)
        return Executable.run_at(self, binding, *arrays)

    def bound(self, binding: Binding) -> Any:
        if not target.BOUNDS_CHECKED:
            return super().bound(binding)
        other = copy.copy(self)
        other.run = functools.partial(self.run_at, binding)
        return other

    def profile(self, *arrays: Array, binding: Binding = NO_BINDING) -> list[int]:
        if not target.BOUNDS_CHECKED:
            return super().profile(*arrays, binding=binding)
        times = np.zeros(len(self.launches), np.int64)
        checked.run_at(self.launches, self.arguments, binding.axes, times, *arrays)
        return [int(time) for time in times]

    def _linked(self) -> tuple[list[int], Symbols]:
        places = {buffer: (at.ARENA_BASE, offset) for buffer, offset in self.offsets.items()}
        places |= {buffer: (at.FIRST_ARGUMENT_BASE + i, 0) for i, buffer in enumerate(self.arguments)}
        constants: dict[Any, list[int]] = defaultdict(list)
        # By repr, which tells 1 from 1.0. The launcher and the workers have no place, but must be loaded.
        called: dict[str, tuple[Kernel, list[int]]] = {repr(k): (k, []) for k in kernels(self.launches)}
        words = self._header()
        for launch in self.launches:
            start = len(words)
            words += [0] * at.LAUNCH_HEADER
            for view in launch.reads + launch.writes:
                if view.buffer not in places:
                    assert view.buffer.constant is not None
                    constants[view.buffer].append(len(words) + 1)
                base, offset = places.get(view.buffer, (at.ZERO_BASE, 0))
                words += [base, offset + view.offset * itemsize(view.dtype)]
            if launch.units > 0:
                called[repr(launch.kernel)][1].append(start + at.FUNCTION)
                for callee in launch.calls:
                    called[repr(callee)][1].append(len(words) + 1)
                    words += [at.ZERO_BASE, 0]
            words[start + at.UNITS], words[start + at.MOST_PARTS] = launch.units, _most_parts(launch)
            words[start + at.NANOSECONDS] = _nanoseconds(launch)
            words[start + at.OPERANDS] = (len(words) - start - at.LAUNCH_HEADER) // 2
            self.frame_starts.append(len(words))
            words += checked.frame_words(launch)
            words[start + at.LAUNCH_WORDS] = len(words) - start
        arrays = [(buffer.constant, uses) for buffer, uses in constants.items()]
        return words, Symbols(arrays, list(called.values()), [checked.label(each) for each in self.launches])

    def _header(self) -> list[int]:
        launches, words, line = self.launches, [0] * at.HEADER, 8 * at.LINE
        most_operands = max((len(each.reads + each.writes) + len(each.calls) for each in launches), default=0)
        words[at.ARGUMENTS], words[at.LAUNCHES] = len(self.arguments), len(launches)
        words[at.RELEASES_GIL] = sum(map(_nanoseconds, launches)) >= _GIL_NANOSECONDS
        words[at.SHARED_NANOSECONDS] = sum(_nanoseconds(launch) for launch in launches if _is_shared(launch))
        words[at.DATA_AT] = round_up(8 * (at.FIRST_ARGUMENT_BASE + len(self.arguments)), line)
        words[at.ARENA_AT] = words[at.DATA_AT] + round_up(8 * most_operands, line)
        words[at.SCRATCH_AT] = words[at.ARENA_AT] + round_up(self.arena_bytes, line)
        words[at.SCRATCH_BYTES] = round_up(
            max([checked.LEAST_SCRATCH, *(at_most(launch.scratch) for launch in launches)]), line
        )
        words[at.KEPT_BYTES] = _KEPT_BYTES
        return words


def kernels(launches: Sequence[Launch]) -> list[Kernel]:
    """All the native code that running these launches takes."""
    hash(tuple(launch.kernel for launch in launches if launch.is_open))  # fixes a size that a variant holds
    own = [kernel for launch in launches if launch.units > 0 for kernel in (launch.kernel, *launch.calls)]
    if target.BOUNDS_CHECKED:
        return own
    return [
        LAUNCHER,
        *own,
        *([threads.WORKER] if any(map(_is_shared, launches)) else []),
    ]


def _most_parts(launch: Launch) -> int:
    return smaller(launch.units, int(min(at.MOST_THREADS, max(1, launch.nanoseconds // _PART_NANOSECONDS))))


def _is_shared(launch: Launch) -> bool:
    return at_most(_most_parts(launch)) > 1


def _nanoseconds(launch: Launch) -> int:
    return int(min(launch.nanoseconds, 1e13))
