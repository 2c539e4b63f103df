"""Lends calls on PyTorch's tensors the threads of its OpenMP runtime.

Those spin for milliseconds after each of its ops, so workers of our own would have to fight them for cores.
"""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path

from ..._compiler.compiler import address
from ..._critical import critical_section
from ..._ir.kernel import Kernel
from ..frames import program as at
from .threads import lasting_words, pool

_FUNCTIONS = {
    at.TEAM_SIZE: "omp_get_max_threads",
    at.TEAM_START: "GOMP_parallel_start",
    at.TEAM_END: "GOMP_parallel_end",
}
_END_THREADS, _SOFTLY = "omp_pause_resource_all", 1
_FORKED = 0x40  # among a Linux process's flags: it has not called `exec`


@critical_section()
@cache
def borrow_threads(library: str) -> None:
    """From the runtime that a loaded library links to. One that came through `fork` may wait for ever."""
    runtime = ctypes.CDLL(library)
    has_all = all(hasattr(runtime, name) for name in (*_FUNCTIONS.values(), _END_THREADS))
    if sys.platform != "linux" or not has_all or _is_forked():
        return
    team = lasting_words(at.POOL_WORDS)
    for word, name in _FUNCTIONS.items():
        team[word] = ctypes.cast(runtime[name], ctypes.c_void_p).value
    team[at.TEAM_MEMBER] = address(Kernel(f"{__package__}.sharing", "member", None))
    # Then a child has no team to wait for, just as if we had never started one.
    os.register_at_fork(before=lambda: runtime[_END_THREADS](_SOFTLY))
    pool[at.TEAM] = ctypes.addressof(team)


def _is_forked() -> bool:
    return bool(int(Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()[6]) & _FORKED)
