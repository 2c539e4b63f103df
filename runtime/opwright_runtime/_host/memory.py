"""Aligned blocks of memory."""

import numpy as np

from .._dtypes import Array
from .._errors import TooLargeError

ALIGNMENT = 64


def address_of(array: Array) -> int:
    return int(array.__array_interface__["data"][0])


def aligned_bytes(nbytes: int, purpose: str, alignment: int = ALIGNMENT) -> Array:
    """Uninitialised bytes. NumPy asks for huge pages where the block is large."""
    try:
        block = np.empty(nbytes + alignment, np.uint8)
    except (MemoryError, ValueError, OverflowError):
        raise too_large(nbytes, purpose) from None
    start = -address_of(block) % alignment
    return block[start : start + nbytes]


def too_large(nbytes: int, purpose: str) -> TooLargeError:
    return TooLargeError(f"{purpose} is too large to allocate: it needs {nbytes:,} bytes")
