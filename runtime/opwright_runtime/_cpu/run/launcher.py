"""Native code behind `NativeProgram.run`: a METH_FASTCALL function whose `self` is the program's table."""

from collections.abc import Callable
from typing import Any

from numba import njit
from numpy import int64, uint64

from ..frames import program as at
from .machine import address_of, atomic_read, atomic_replace, atomic_swap, c_function, python_method, words
from .sharing import end_team, now, run_units, share, start_team

_helper: Callable[[Any], Any] = njit
_is_subtype = c_function("PyType_IsSubtype", returns_int=True)
_new_reference = c_function("Py_IncRef")
_drop_reference = c_function("Py_DecRef")
_as_integer = c_function("PyLong_AsLongLong")
_release_gil = c_function("PyEval_SaveThread")
_take_gil = c_function("PyEval_RestoreThread")
_ensure_gil = c_function("PyGILState_Ensure", returns_int=True)
_restore_gil = c_function("PyGILState_Release")
_check_signals = c_function("PyErr_CheckSignals", returns_int=True)
# The slow paths are methods of the table, in executable.py.
_refuse = python_method("refuse")
_provide = python_method("provide")
_finish = python_method("finish")
_INTERRUPTED = -2
_NANOSECONDS_BETWEEN_LOOKS = 50_000_000


@_helper
def _take_workspace(pool: Any) -> Any:
    for slot in range(at.IDLE_WORKSPACES, at.IDLE_WORKSPACES + at.MOST_WORKSPACES):
        if atomic_read(pool, slot):
            workspace = atomic_swap(pool, slot, 0)
            if workspace:
                return workspace
    return 0


@_helper
def _keep_workspace(pool: Any, workspace: Any, limit: Any) -> Any:
    if workspace[at.SIZE] <= limit:
        for slot in range(at.IDLE_WORKSPACES, at.IDLE_WORKSPACES + at.MOST_WORKSPACES):
            if atomic_replace(pool, slot, 0, workspace):
                return True
    return False


@_helper
def _turn(record: Any, workspace: Any) -> Any:
    """At either end of a loop: moves its operands on, and gives the launch to go on with."""
    is_first = record[at.FUNCTION] == at.LOOP_START
    loop = words(record, 0 if is_first else -record[at.UNITS])
    turn = 0 if is_first else workspace[loop[at.COUNTER]] + 1
    if turn >= loop[at.UNITS]:
        return words(loop, loop[at.LOOP_WORDS])
    if loop[at.CONTROL]:
        control = words(workspace[loop[at.CONTROL]] + loop[at.CONTROL_OFFSET])
        if not control[0] & 0xFF:
            return words(loop, loop[at.LOOP_WORDS])
        control[1] = turn
    workspace[loop[at.COUNTER]] = turn
    for number in range(loop[at.OPERANDS]):
        move = words(loop, at.LAUNCH_HEADER + at.MOVE_WORDS * number)
        position = move[at.FIRST] + turn * move[at.DIRECTION]
        if move[at.PERIOD] > 2:
            position = int64(uint64(position) % uint64(move[at.PERIOD]))
        elif move[at.PERIOD]:
            position &= move[at.PERIOD] - 1
        start = workspace[move[at.SOURCE]] + move[at.SOURCE_OFFSET]
        workspace[move[at.MOVED]] = start + position * move[at.STRIDE]
    return words(loop, loop[at.LAUNCH_WORDS])


@_helper
def _is_interrupted() -> Any:
    """Runs Python's signal handlers. If one raises, that exception is set."""
    state = _ensure_gil()
    has_raised = _check_signals()
    _restore_gil(state)
    return has_raised != 0


@_helper
def _run_launches(table: Any, pool: Any, workspace: Any, threads: Any) -> Any:
    """Returns the label of the launch that failed (or -1), and what its kernel returned."""
    data = words(address_of(workspace) + table[at.DATA_AT])
    scratch = address_of(workspace) + table[at.SCRATCH_AT]
    times = table[at.TIMES]
    launch, next_look = words(table, at.HEADER), 0
    while address_of(launch) < address_of(table) + 8 * table[at.TABLE_WORDS]:
        if launch[at.FUNCTION] < 0:
            if launch[at.CONTROL] and now() > next_look:
                if next_look and _is_interrupted():
                    return _INTERRUPTED, 1
                next_look = now() + _NANOSECONDS_BETWEEN_LOOKS
            launch = _turn(launch, workspace)
            continue
        started = now() if times else 0
        for i in range(launch[at.OPERANDS]):
            data[i] = workspace[launch[at.LAUNCH_HEADER + 2 * i]] + launch[at.LAUNCH_HEADER + 2 * i + 1]
        parts = threads if threads < launch[at.MOST_PARTS] else launch[at.MOST_PARTS]
        if parts == 1 or parts > 1 and not share(table, pool, launch, data, scratch, parts):
            # A shared launch that failed is run again alone, so that the error is always the first one.
            status = run_units(launch, data, 0, launch[at.UNITS], scratch)
            if status != 1 or parts > 1:
                return launch[at.LABEL], status
        if times:
            words(times)[launch[at.TIMER]] += now() - started
        launch = words(launch, launch[at.LAUNCH_WORDS])
    return -1, 1


def launcher(header_words: int) -> Any:
    """An object's type is the last word of its header, and an array's data pointer comes next."""

    def run(owner: Any, arguments: Any, count: Any, unused_a: Any, unused_b: Any) -> Any:
        table = words(owner[header_words])
        if count != table[at.ARGUMENTS]:
            return _refuse(owner, count)
        for i in range(count):
            kind = words(arguments[i])[header_words - 1]
            if (
                kind != table[at.NDARRAY]
                and kind != table[at.INT]
                and not _is_subtype(kind, table[at.NDARRAY])
            ):
                return _refuse(owner, count)

        pool = words(table[at.POOL])
        threads = atomic_read(pool, at.THREADS) if table[at.SHARED_NANOSECONDS] else 1
        size = table[at.SCRATCH_AT] + threads * table[at.SCRATCH_BYTES]
        address = _take_workspace(pool)
        if address == 0 or words(address)[at.SIZE] < size or atomic_read(pool, at.STARTED) < threads:
            provided = _provide(owner, address, size, threads)
            if provided == 0:
                return 0
            address = _as_integer(provided)
            _drop_reference(provided)
        workspace = words(address)
        workspace[at.ZERO_BASE] = 0
        workspace[at.ARENA_BASE] = address + table[at.ARENA_AT]
        from_torch = False  # whose tensors come as addresses
        for i in range(count):
            argument = words(arguments[i])
            is_address = argument[header_words - 1] == table[at.INT]
            from_torch |= is_address
            workspace[at.FIRST_ARGUMENT_BASE + i] = (
                _as_integer(argument) if is_address else argument[header_words]
            )

        state = _release_gil() if table[at.RELEASES_GIL] else 0
        if threads > 1 and atomic_swap(pool, at.BUSY, 1):
            threads = 1  # another caller has the workers
        has_team = threads > 1 and from_torch and start_team(pool, threads)
        failed, status = _run_launches(table, words(pool[at.TEAM]) if has_team else pool, workspace, threads)
        if has_team:
            end_team(words(pool[at.TEAM]))
        if threads > 1:
            atomic_swap(pool, at.BUSY, 0)
        if state:
            _take_gil(state)

        if failed == _INTERRUPTED:
            _keep_workspace(pool, workspace, workspace[at.SIZE])  # Python cannot be called to free it
            return 0
        if failed >= 0 or not _keep_workspace(pool, workspace, table[at.KEPT_BYTES]):
            return _finish(owner, address, failed, status)
        _new_reference(table[at.NONE])
        return table[at.NONE]

    return run
