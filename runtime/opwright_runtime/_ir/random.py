"""`uniform`, from Threefry-2x32 with 20 rounds (Salmon and others, 2011). Every device runs this code."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .._dtypes import Array

STEP = 2.0**-24  # between two results; float32 holds them all
_ROTATIONS = ((13, 15, 26, 6), (17, 29, 16, 24))
_PARITY = 0x1BD11BDA


def threefry(key: tuple[Any, Any], counter: tuple[Any, Any]) -> tuple[Any, Any]:
    """On uint32 values with Python's operators."""
    keys = (*key, key[0] ^ key[1] ^ _PARITY)
    a, b = counter[0] + keys[0], counter[1] + keys[1]
    for turn in range(5):
        for rotation in _ROTATIONS[turn % 2]:
            a = a + b
            b = (b << rotation | b >> 32 - rotation) ^ a
        a, b = a + keys[(turn + 1) % 3], b + (keys[(turn + 2) % 3] + (turn + 1))
    return a, b


def steps(seed: Any, position: Any, as_uint32: Callable[[Any], Any]) -> Any:
    """`uniform` in units of STEP. The int64 seed is the key and the position the counter, low half first."""
    key, counter = ((as_uint32(each), as_uint32(each >> 32)) for each in (seed, position))
    return threefry(key, counter)[0] >> 8


def uniform(seed: Any, position: Any) -> Array:
    """For references. The arguments broadcast."""
    seed, position = np.broadcast_arrays(*(np.asarray(each).astype(np.int64) for each in (seed, position)))
    found: Array = steps(seed.ravel(), position.ravel(), lambda each: each.astype(np.uint32)) * STEP
    return found.reshape(seed.shape)
