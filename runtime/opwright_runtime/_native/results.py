"""Memory for results. A large one reuses the pages of one that has died, and so takes no page faults."""

import collections
import contextlib
import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .._dtypes import STORAGE, Array
from .memory import aligned_bytes, too_large

POOLED_FROM_BYTES = 64 << 10
POOL_BYTES = 512 << 20
_POOL_BLOCKS = 32


class _Block:
    __slots__ = ("address", "memory")

    def __init__(self, memory: Array) -> None:
        self.memory = memory
        self.address = memory.__array_interface__["data"]


# The newest is last. A deque's own methods are atomic, which a lock could not be inside `__del__`.
_idle: collections.deque[_Block] = collections.deque(maxlen=_POOL_BLOCKS)


def _keep(block: _Block) -> None:
    _idle.append(block)
    # Adding up the pool takes as long as a small op, so small blocks are bounded by their number alone.
    if block.memory.size >= 1 << 20:
        with contextlib.suppress(IndexError):
            while sum(kept.memory.size for kept in _idle.copy()) > POOL_BYTES:
                _idle.popleft()


class _Lease:
    """The base of a result. NumPy keeps it alive for the array and every view or export of it."""

    __slots__ = ("__array_interface__", "block")
    __array_interface__: dict[str, Any]
    block: _Block

    def __del__(self) -> None:
        _keep(self.block)


def allocator(shape: Sequence[int], dtype: str | np.dtype[Any]) -> Callable[[], Array]:
    """A function that returns an uninitialised C-ordered array."""
    shape = tuple(map(int, shape))
    kind = STORAGE[dtype] if isinstance(dtype, str) else np.dtype(dtype)
    nbytes = math.prod(shape) * kind.itemsize
    purpose = f"a result of shape {shape} and dtype {kind}"
    if math.prod(n for n in shape if n) * kind.itemsize >= 1 << 63:
        raise too_large(math.prod(n for n in shape if n) * kind.itemsize, purpose)
    if nbytes < POOLED_FROM_BYTES:
        return functools.partial(np.empty, shape, kind)
    if nbytes > POOL_BYTES:
        return lambda: aligned_bytes(nbytes, purpose).view(kind).reshape(shape)
    typestr, most = kind.str, nbytes + nbytes // 4

    def allocate() -> Array:
        block = _take(nbytes, most) or _Block(aligned_bytes(nbytes, purpose))
        lease = _Lease()
        lease.block = block
        lease.__array_interface__ = {"shape": shape, "typestr": typestr, "data": block.address, "version": 3}
        return np.asarray(lease)

    return allocate


def _take(least: int, most: int) -> _Block | None:
    for block in reversed(_idle.copy()):
        if least <= block.memory.size <= most:
            try:
                _idle.remove(block)
            except (ValueError, IndexError):  # another thread was first
                continue
            return block
    return None
