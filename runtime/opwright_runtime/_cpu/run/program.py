"""Launches made ready to run: one op or a whole model, behind one native call."""

import copy
import ctypes
import functools
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..._compiler import compiler
from ..._dtypes import Array, itemsize
from ..._errors import ArgumentTypeError
from ..._host import target
from ..._host.memory import ALIGNMENT, address_of, too_large
from ..._ir.kernel import Kernel
from ..._ir.launch import Launch
from ..._ir.program import Program
from ..._ir.sizes import at_most, limit_room, smaller
from ..._ir.views import Buffer
from ..._rounding import round_up
from ..frames import program as at
from . import checked, threads, workspaces
from .open_words import NO_BINDING, Binding, OpenWords

LAUNCHER = Kernel(f"{__package__}.launcher", "launcher", object.__basicsize__ // 8)

_PART_NANOSECONDS = 1_200  # the least work that is worth handing to another thread
_GIL_NANOSECONDS = 5_000  # less work than this is done before another thread could take the GIL
_LARGE_ARENA_BYTES = 32 << 20
_KEPT_BYTES = 1 << 30
_METH_FASTCALL = 0x80


class NativeProgram(Program):
    """`run(*arrays)` takes NumPy arrays for `inputs` and then `outputs`, and returns None.

    An array's data pointer is byte 0 of its buffer, and nothing else of it is looked at: the caller has
    checked dtypes, shapes and strides. Any number of threads may run a program at once.
    """

    launches: tuple[Launch, ...]

    def __init__(
        self, launches: Sequence[Launch], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> None:
        arguments = [*inputs, *outputs]
        super().__init__(launches, arguments, [launch.buffers for launch in launches], ALIGNMENT)
        scratch = max((at_most(launch.scratch) for launch in self.launches), default=0)
        if self.arena_bytes > _KEPT_BYTES:
            limit_room(sum(buffer.nbytes for buffer in self.offsets), _KEPT_BYTES)
        if self.arena_bytes + scratch >= 1 << 48:
            raise too_large(self.arena_bytes + scratch, workspaces.PURPOSE)
        compiler.prepare(kernels(self.launches))
        self.run: Callable[..., None]
        if target.BOUNDS_CHECKED:
            self.run = functools.partial(checked.run, self.launches, arguments, None)
            self.open_words = OpenWords([])
            return
        words = _words(self.launches, arguments, self.offsets, self.arena_bytes)
        self.open_words = OpenWords(words)
        self._table = _table(self.open_words.blanked(words), self.launches)
        self.run = _builtin(self._table)
        # Copies of the table that no thread is running, each with the sizes that it was last given.
        self._idle: list[tuple[_Table, Callable[..., None], Sequence[int]]] = []
        if self.arena_bytes >= _LARGE_ARENA_BYTES:
            weakref.finalize(self._table, _free_large_workspace).atexit = False

    def run_at(self, binding: Binding, *arrays: Array) -> None:
        """In place of `run`, where sizes are open."""
        if target.BOUNDS_CHECKED:
            return checked.run_at(self.launches, self.arguments, binding.axes, None, *arrays)
        try:
            table, run, held = self._idle.pop()
        except IndexError:
            table = _table(self._table, self.launches)
            run, held = _builtin(table), ()
        if held != binding.sizes:
            self.open_words.fill(table, binding.sizes)
        run(*arrays)
        self._idle.append((table, run, binding.sizes))

    def with_words(self, changes: Sequence[tuple[int, int, int]]) -> "NativeProgram":
        """A copy with other words in its frames. A change is a launch's number, a place and a word."""
        other = copy.copy(self)
        other._table = _table(self._table, self.launches)
        for launch, place, word in changes:
            other._table[self._frame_starts[launch] + place] = word
        other.run = _builtin(other._table)
        return other

    @functools.cached_property
    def _frame_starts(self) -> list[int]:
        starts, end = [], at.HEADER
        for launch in self.launches:
            end += int(self._table[end + at.LAUNCH_WORDS])
            starts.append(end - len(launch.frame))
        return starts

    def profile(self, *arrays: Array, binding: Binding = NO_BINDING) -> list[int]:
        """Run once, and return the nanoseconds that each of `launches` took."""
        times = np.zeros(len(self.launches), np.int64)
        if target.BOUNDS_CHECKED:
            checked.run_at(self.launches, self.arguments, binding.axes, times, *arrays)
        else:
            table = _table(self._table, self.launches)
            self.open_words.fill(table, binding.sizes)
            table[at.TIMES] = address_of(times)
            _builtin(table)(*arrays)
        return [int(time) for time in times]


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


class _Table(np.ndarray[Any, np.dtype[np.int64]]):
    """A program as words. Its launches keep the constants alive, and the launcher calls its methods."""

    launches: tuple[Launch, ...]

    def refuse(self, count: int) -> None:
        raise ArgumentTypeError(f"a program takes {self[at.ARGUMENTS]} NumPy arrays; got {count} arguments")

    def provide(self, workspace: int, nbytes: int, thread_count: int) -> int:
        try:
            threads.start(thread_count)
        except BaseException:
            workspaces.drop(workspace)
            raise
        return workspaces.at_least(nbytes, workspace)

    def finish(self, workspace: int, failed: int, status: int) -> None:
        details = (ctypes.c_int64 * 3).from_address(workspace + int(self[at.SCRATCH_AT]))[:]
        workspaces.drop(workspace)
        if failed >= 0:
            raise checked.failure(self.launches[failed], status, details)


def _most_parts(launch: Launch) -> int:
    return smaller(launch.units, int(min(at.MOST_THREADS, max(1, launch.nanoseconds // _PART_NANOSECONDS))))


def _is_shared(launch: Launch) -> bool:
    return at_most(_most_parts(launch)) > 1


def _nanoseconds(launch: Launch) -> int:
    return int(min(launch.nanoseconds, 1e13))


def _words(
    launches: tuple[Launch, ...], arguments: list[Buffer], offsets: dict[Buffer, int], size: int
) -> list[int]:
    places = {buffer: (at.ARENA_BASE, offset) for buffer, offset in offsets.items()}
    places |= {buffer: (at.FIRST_ARGUMENT_BASE + i, 0) for i, buffer in enumerate(arguments)}
    words = [0] * at.HEADER
    for launch in launches:
        operands = []
        for view in launch.reads + launch.writes:
            if view.buffer not in places:
                assert view.buffer.constant is not None
                places[view.buffer] = (at.ZERO_BASE, address_of(view.buffer.constant))
            base, offset = places[view.buffer]
            operands += [base, offset + view.offset * itemsize(view.dtype)]
        for callee in launch.calls if launch.units > 0 else ():
            operands += [at.ZERO_BASE, compiler.address(callee)]
        header = [0] * at.LAUNCH_HEADER
        header[at.FUNCTION] = compiler.address(launch.kernel) if launch.units > 0 else 0
        header[at.UNITS], header[at.MOST_PARTS] = launch.units, _most_parts(launch)
        header[at.NANOSECONDS], header[at.OPERANDS] = _nanoseconds(launch), len(operands) // 2
        header[at.LAUNCH_WORDS] = at.LAUNCH_HEADER + len(operands) + len(launch.frame)
        words += [*header, *operands, *checked.frame_words(launch)]

    threads.get_num_threads()  # reads the setting, if nobody has yet
    line = 8 * at.LINE
    most_operands = max(
        (len(launch.reads) + len(launch.writes) + len(launch.calls) for launch in launches), default=0
    )
    words[at.ARGUMENTS], words[at.LAUNCHES] = len(arguments), len(launches)
    words[at.POOL], words[at.NDARRAY], words[at.NONE] = (
        ctypes.addressof(threads.pool),
        id(np.ndarray),
        id(None),
    )
    words[at.RELEASES_GIL] = sum(map(_nanoseconds, launches)) >= _GIL_NANOSECONDS
    words[at.SHARED_NANOSECONDS] = sum(_nanoseconds(launch) for launch in launches if _is_shared(launch))
    words[at.DATA_AT] = round_up(8 * (at.FIRST_ARGUMENT_BASE + len(arguments)), line)
    words[at.ARENA_AT] = words[at.DATA_AT] + round_up(8 * most_operands, line)
    words[at.SCRATCH_AT] = words[at.ARENA_AT] + round_up(size, line)
    words[at.SCRATCH_BYTES] = round_up(
        max([checked.LEAST_SCRATCH, *(at_most(launch.scratch) for launch in launches)]), line
    )
    words[at.KEPT_BYTES] = _KEPT_BYTES
    return words


def _table(words: Sequence[int] | Array, launches: tuple[Launch, ...]) -> _Table:
    table = np.array(words, np.int64).view(_Table)
    table.launches = launches
    return table


class _MethodDefinition(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


_new_builtin = threads.python_function(
    "PyCFunction_NewEx", ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
)


@functools.cache
def _definition() -> int:
    definition = _MethodDefinition(b"run", compiler.address(LAUNCHER), _METH_FASTCALL, None)
    return ctypes.addressof(workspaces.immortal(definition))


def _builtin(table: _Table) -> Callable[..., None]:
    run: Callable[..., None] = _new_builtin(_definition(), table, None)
    return run


def _free_large_workspace() -> None:
    """A large program has gone. Only the launcher can take a workspace safely, so run an empty program."""
    table = _table(_words((), [], {}, 0), ())
    table[at.KEPT_BYTES] = _LARGE_ARENA_BYTES
    _builtin(table)()
