"""Native code that gets a worker off the caller's core, where it could only take turns with the caller.

Linux wakes a thread on the waker's core when no other is idle, and can leave it there for seconds.
"""

import sys
from collections.abc import Callable
from typing import Any

from numba import njit

from .machine import STACK_WORDS, c_function, stack_words, words

_helper: Callable[[Any], Any] = njit

if sys.platform == "linux":
    current_core = c_function("sched_getcpu", returns_int=True)
    _get_cores = c_function("sched_getaffinity", returns_int=True)
    _set_cores = c_function("sched_setaffinity", returns_int=True)

    @_helper
    def leave_core(core: Any) -> None:
        """Forbid the core for a moment, which moves this thread. If it has no other, the system refuses."""
        allowed = words(stack_words())
        if 0 <= core < 64 * STACK_WORDS and _get_cores(0, 8 * STACK_WORDS, allowed) == 0:
            before = allowed[core >> 6]
            allowed[core >> 6] = before & ~(1 << (core & 63))
            if _set_cores(0, 8 * STACK_WORDS, allowed) == 0:
                allowed[core >> 6] = before
                _set_cores(0, 8 * STACK_WORDS, allowed)

else:
    current_core = _helper(lambda: -1)
    leave_core = _helper(lambda core: None)
