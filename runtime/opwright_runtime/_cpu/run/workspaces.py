"""The memory that a run needs for its arena and scratch.

All programs share these blocks: the launcher takes an idle one and puts it back, and comes here only when
it finds none that is large enough. So there are as many as there have been runs at one time.
"""

import ctypes
from typing import TypeVar

from ..._dtypes import Array
from ..._host.memory import address_of, aligned_bytes
from ..._rounding import round_up
from ..frames import program as at
from .threads import python_function

PURPOSE = "the working memory"
_STEP_BYTES = 64 << 10
_T = TypeVar("_T")

_new_reference = python_function("Py_IncRef", None, ctypes.py_object)


def immortal(value: _T) -> _T:
    """Keep a value past Python's exit, when a daemon thread may still be in native code that uses it."""
    _new_reference(value)
    return value


_blocks: dict[int, Array] = immortal({})


def at_least(nbytes: int, held: int) -> int:
    """The workspace at `held` (0 for none) if it is large enough, or else a new one in its place."""
    if held and _blocks[held].nbytes >= nbytes:
        return held
    drop(held)
    block = aligned_bytes(round_up(nbytes, _STEP_BYTES), PURPOSE, 4096)
    block.view("int64")[at.SIZE] = block.nbytes
    _blocks[address_of(block)] = block
    return address_of(block)


def drop(workspace: int) -> None:
    _blocks.pop(workspace, None)


def held_bytes() -> int:
    return sum(block.nbytes for block in list(_blocks.values()))
