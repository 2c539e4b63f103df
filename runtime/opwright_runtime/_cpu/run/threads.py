"""The worker threads. They start when a program first has work for them, and never hold the GIL."""

import ctypes
import operator
import threading
from typing import Any

from ..._critical import after_fork_in_child, critical_section
from ..._errors import ArgumentError, ArgumentTypeError
from ..._host.settings import count_setting, usable_cores
from ..._ir.kernel import Kernel
from ..._rounding import round_up
from ..frames import program as at


def python_function(name: str, result: Any, *arguments: Any) -> Any:
    """A function of Python's C API, typed without touching the shared `ctypes.pythonapi`."""
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.pythonapi))


_allocate = python_function("PyMem_RawCalloc", ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t)
_new_lock = python_function("PyThread_allocate_lock", ctypes.c_void_p)
_acquire = python_function("PyThread_acquire_lock", ctypes.c_int, ctypes.c_void_p, ctypes.c_int)
_start_thread = python_function("PyThread_start_new_thread", ctypes.c_long, ctypes.c_void_p, ctypes.c_void_p)


def lasting_words(count: int) -> Any:
    """Zeroed words on a cache line of their own, never freed: workers still read them as Python exits."""
    line = 8 * at.LINE
    return (ctypes.c_int64 * count).from_address(round_up(_allocate(count + at.LINE, 8), line))


WORKER = Kernel(f"{__package__}.sharing", "worker", None)

pool = lasting_words(at.POOL_WORDS)
pool[at.STARTED] = 1
_starting = threading.Lock()


def get_num_threads() -> int:
    """How many threads an op or a model may use, the calling one included."""
    if not pool[at.THREADS]:
        pool[at.THREADS] = min(count_setting("OPWRIGHT_NUM_THREADS", usable_cores()), at.MOST_THREADS)
    return int(pool[at.THREADS])


def set_num_threads(count: int) -> None:
    """Use at most this many threads from now on, in the whole process. Results do not depend on it."""
    if isinstance(count, bool) or not hasattr(count, "__index__"):
        raise ArgumentTypeError(f"set_num_threads: count is {count!r}, but must be an int")
    if not 1 <= operator.index(count) <= at.MOST_THREADS:
        raise ArgumentError(f"set_num_threads: count is {count} (allowed: 1 to {at.MOST_THREADS})")
    pool[at.THREADS] = operator.index(count)


def start(threads: int) -> None:
    """Have `threads - 1` workers. Where the system refuses one, the others do its share."""
    if pool[at.STARTED] >= threads:
        return
    with critical_section(), _starting:
        from ..._compiler.compiler import address

        work = address(WORKER)
        for thread in range(pool[at.STARTED], threads):
            lock = pool[at.SEATS + thread * at.LINE + at.LOCK] = _new_lock()
            _acquire(lock, 0)  # the worker sleeps by acquiring it again
            given = lasting_words(2)
            given[:] = ctypes.addressof(pool), thread
            _start_thread(work, ctypes.addressof(given))
            pool[at.STARTED] = thread + 1


def _forget_workers() -> None:
    """A forked child has none of its parent's threads, and nobody in it holds the pool."""
    pool[at.STARTED] = 1
    pool[at.BUSY] = pool[at.FAILED] = pool[at.TEAM] = 0
    ctypes.memset(ctypes.addressof(pool) + 8 * at.SEATS, 0, 8 * (at.POOL_WORDS - at.SEATS))


after_fork_in_child(_forget_workers)
