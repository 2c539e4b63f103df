"""Memory for results. A large one reuses the pages of one that has died, and so takes no page faults.

Every view or export of a result keeps the result's block alive, so a block that only the pool refers to is
free. The pool needs no lock: its entries are replaced whole, and a lost update only forgets a block.
"""

import functools
import math
from collections.abc import Callable, Sequence
from sys import getrefcount
from typing import Any

import numpy as np

from .._dtypes import STORAGE, Array
from .._rounding import round_up
from .memory import aligned_bytes, too_large

POOLED_FROM_BYTES = 32 << 10
POOL_BYTES = 512 << 20
_BLOCKS_OF_A_SIZE = 16
_PAGE_BYTES, _HUGE_PAGE_BYTES = 4 << 10, 2 << 20

_Block = tuple[Array, Array]  # the array that owns the memory, and its aligned part

_pool: dict[int, tuple[_Block, ...]] = {}  # by size; the size that grew last is last


def allocator(shape: Sequence[int], dtype: str | np.dtype[Any]) -> Callable[[], Array]:
    """A function that returns an uninitialised C-ordered array."""
    shape = tuple(map(int, shape))
    kind = STORAGE[dtype] if isinstance(dtype, str) else np.dtype(dtype)
    span = math.prod(n for n in shape if n) * kind.itemsize
    if span >= 1 << 62:  # NumPy refuses such a shape even if it is empty
        raise too_large(span, _purpose(shape, kind))
    if 0 in shape or span < POOLED_FROM_BYTES:
        return functools.partial(np.empty, shape, kind)
    return functools.partial(_pooled, shape, kind, _block_bytes(span))


def allocated(shape: tuple[int, ...], kind: np.dtype[Any]) -> Array:
    """As `allocator` would give it, for a shape that a plan has found possible."""
    span = math.prod(shape) * kind.itemsize
    return np.empty(shape, kind) if span < POOLED_FROM_BYTES else _pooled(shape, kind, _block_bytes(span))


def _block_bytes(span: int) -> int:
    """Eight sizes to a power of two."""
    return span if span > POOL_BYTES else round_up(span, 1 << (span.bit_length() - 4))


def _pooled(shape: tuple[int, ...], kind: np.dtype[Any], size: int) -> Array:
    for owner, aligned in _pool.get(size, ()):
        if getrefcount(owner) == _UNUSED:
            # Claim first and look again: two threads that claim at once both give way.
            result = np.ndarray(shape, kind, aligned)
            if getrefcount(owner) == _UNUSED + 1:
                return result
    if size > POOL_BYTES:
        return np.ndarray(shape, kind, _placed_bytes(size, _purpose(shape, kind)))
    block = _new_block(size, _purpose(shape, kind))
    result = np.ndarray(shape, kind, block[1])
    _add(size, block)
    return result


def _purpose(shape: tuple[int, ...], kind: np.dtype[Any]) -> str:
    return f"a result of shape {shape} and dtype {kind}"


def pooled_bytes() -> int:
    return sum(size * len(blocks) for size, blocks in _pool.copy().items())


def _placed_bytes(size: int, purpose: str) -> Array:
    """Bytes that start in the middle of a page, and where they are many, in a huge page.

    Large arrays start just inside a page. A load waits for any recent store to the same place in another
    page, so a result that starts a little further in than an input can halve a kernel's speed.
    """
    page = _HUGE_PAGE_BYTES if size >= _HUGE_PAGE_BYTES else _PAGE_BYTES
    return aligned_bytes(size + _PAGE_BYTES // 2, purpose, page)[_PAGE_BYTES // 2 :]


def _new_block(size: int, purpose: str) -> _Block:
    aligned = _placed_bytes(size, purpose)
    assert aligned.base is not None
    return aligned.base, aligned


def _add(size: int, block: _Block) -> None:
    _pool[size] = (*_pool.pop(size, ()), block)[-min(_BLOCKS_OF_A_SIZE, POOL_BYTES // size) :]
    for oldest in _pool.copy():
        if pooled_bytes() <= POOL_BYTES:
            break
        _pool.pop(oldest, None)


def _references_when_unused() -> int:
    """Counted as `_pooled` counts them, since that differs between versions of Python."""
    block = _new_block(1, "a probe")
    owner, _ = block
    return getrefcount(owner)


_UNUSED = _references_when_unused()
