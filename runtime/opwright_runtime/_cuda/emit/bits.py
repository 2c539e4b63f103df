"""Shifts, which have a result for every count, and random numbers."""

from ..._dtypes import is_signed, itemsize
from ..._ir import random
from .machine import emitted
from .places import within
from .tiles import ThreadTile, select


@emitted
def shift_left(a: ThreadTile, count: ThreadTile) -> ThreadTile:
    bits = 8 * itemsize(a.dtype)
    return select(within(count, bits), a << (count & bits - 1), 0)


@emitted
def shift_right(a: ThreadTile, count: ThreadTile) -> ThreadTile:
    bits = 8 * itemsize(a.dtype)
    shifted = a >> select(within(count, bits), count, bits - 1)
    return shifted if is_signed(a.dtype) else select(within(count, bits), shifted, 0)


@emitted
def uniform(seed: ThreadTile, position: ThreadTile) -> ThreadTile:
    steps: ThreadTile = random.steps(seed, position, lambda each: each.cast("uint32"))
    return steps.cast("float32") * random.STEP
