"""A linked program: one table of words, behind one native call. It pickles without its addresses."""

import ctypes
import functools
import weakref
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..._compiler import compiler
from ..._dtypes import Array
from ..._errors import ArgumentTypeError, Error, ExecutionError
from ..._host.memory import address_of
from ..._ir.kernel import Kernel
from ..._ir.launch import Origin
from ..frames import program as at
from . import threads, workspaces
from .open_words import NO_BINDING, Binding, OpenWords

LAUNCHER = Kernel(f"{__package__}.launcher", "launcher", object.__basicsize__ // 8)

_LARGE_ARENA_BYTES = 32 << 20
_METH_FASTCALL = 0x80


class LostKernel(Exception):
    """A stored program needs a kernel that the cache no longer has."""


class LaunchLabel(NamedTuple):
    """What profiles and errors say of a launch."""

    module: str
    factory: str
    failure: Callable[[int, int, int], Error] | None
    origin: Origin
    temporary_bytes: int  # the room for those that it writes
    scratch_bytes: int  # for each thread

    def error(self, status: int, details: Sequence[int]) -> Error:
        if status == 2 and self.failure is not None:
            return self.failure(*details)
        return ExecutionError(f"kernel {self.module}.{self.factory} failed with status {status}")


class Symbols(NamedTuple):
    """What a table refers to. Each comes with the places of the words to which its address is added."""

    constants: Sequence[tuple[Array, Sequence[int]]]
    kernels: Sequence[tuple[Any, Sequence[int]]]  # each a Kernel, or a StoredKernel
    labels: Sequence[LaunchLabel]  # of the launches, and then of those within loops


class Executable:
    """`run(*arrays)` takes a NumPy array or an address for each argument, and returns None.

    An array's data pointer is byte 0 of its buffer, and nothing else of it is looked at: the caller has
    checked dtypes, shapes and strides. Any number of threads may run it at once.
    """

    def __init__(self, words: Sequence[int] | Array, symbols: Symbols, open_words: OpenWords) -> None:
        self.labels, self.open_words = symbols.labels, open_words
        self._table = table = _table(words, symbols)
        _relocate(table, 1)
        self._fill = (open_words.relocated(table) if open_words.sizes else open_words).fill
        threads.get_num_threads()  # reads the setting, if nobody has yet
        table[at.POOL : at.NONE + 1] = _process_words()
        self.run = _builtin(table)
        # Copies of the table that no thread is running, each with the sizes that it was last given.
        self._idle: list[tuple[_Table, Callable[..., None], Sequence[int]]] = []
        if table[at.SCRATCH_AT] >= _LARGE_ARENA_BYTES:
            weakref.finalize(table, _free_large_workspace).atexit = False

    @property
    def open_sizes(self) -> list[str]:
        """The sources of the values that a binding gives."""
        return self.open_words.sizes

    def run_at(self, binding: Binding, *arrays: Array) -> None:
        """In place of `run`, where sizes are open."""
        try:
            table, run, held = self._idle.pop()
        except IndexError:
            table = self._table.duplicate()
            run, held = _builtin(table), ()
        if held != binding.sizes:
            self._fill(table, binding.sizes)
        run(*arrays)
        self._idle.append((table, run, binding.sizes))

    def bound(self, binding: Binding) -> Any:
        """A copy whose `run` takes arrays of these sizes."""
        other = self.with_words(())
        self._fill(other._table, binding.sizes)
        return other

    def with_words(self, changes: Sequence[tuple[int, int]]) -> Any:
        """A copy with other words at these places of its table."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other._table, other._idle = self._table.duplicate(), []
        for place, word in changes:
            other._table[place] = word
        other.run = _builtin(other._table)
        return other

    def profile(self, *arrays: Array, binding: Binding = NO_BINDING) -> list[int]:
        """Run once, and return the nanoseconds that each launch took."""
        times, table = np.zeros(self._table[at.LAUNCHES], np.int64), self._table.duplicate()
        self._fill(table, binding.sizes)
        table[at.TIMES] = address_of(times)
        _builtin(table)(*arrays)
        return [int(time) for time in times]

    def relocatable(self) -> tuple[Array, Symbols, OpenWords]:
        """The arguments from which another process makes the same executable."""
        table, symbols = self._table.duplicate(), self._table.symbols
        _relocate(table, -1)
        kernels = [(compiler.stored(kernel), places) for kernel, places in symbols.kernels]
        return np.asarray(table), symbols._replace(kernels=kernels), self.open_words


class _Table(np.ndarray[Any, np.dtype[np.int64]]):
    """Its symbols keep the constants alive, and the launcher calls its methods."""

    symbols: Symbols

    def duplicate(self) -> "_Table":
        return _table(self, self.symbols)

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
            raise self.symbols.labels[failed].error(status, details)


def _table(words: Sequence[int] | Array, symbols: Symbols) -> _Table:
    table = np.array(words, np.int64).view(_Table)
    table.symbols = symbols
    return table


def _relocate(table: _Table, sign: int) -> None:
    addresses = [(address_of(array), places) for array, places in table.symbols.constants]
    addresses += [(_address(kernel), places) for kernel, places in table.symbols.kernels]
    words = table.data
    for address, places in addresses:
        for place in places:
            words[place] += sign * address


def _address(kernel: Kernel | compiler.StoredKernel) -> int:
    address = compiler.address(kernel) if isinstance(kernel, Kernel) else compiler.stored_address(kernel)
    if address is None:
        raise LostKernel
    return address


def _process_words() -> tuple[int, ...]:
    return ctypes.addressof(threads.pool), id(np.ndarray), id(int), id(None)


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
    table = _table([0] * at.HEADER, Symbols((), (), ()))
    table[at.POOL : at.NONE + 1] = _process_words()
    table[at.SCRATCH_AT], table[at.KEPT_BYTES] = 8 * at.LINE, _LARGE_ARENA_BYTES
    _builtin(table)()
