"""Shifts, which have a result for every count, and random numbers."""

from ..._ir import random
from .bridge import emitted
from .lanes import Lanes, select


def _is_too_far(count: Lanes) -> Lanes:
    return count.cast(f"uint{count.bits}") >= count.bits


@emitted
def shift_left(a: Lanes, count: Lanes) -> Lanes:
    return select(_is_too_far(count), 0, a << (count & count.bits - 1))


@emitted
def shift_right(a: Lanes, count: Lanes) -> Lanes:
    shifted = a >> select(_is_too_far(count), count.bits - 1, count)
    return shifted if a.is_signed else select(_is_too_far(count), 0, shifted)


@emitted
def uniform(seed: Lanes, position: Lanes) -> Lanes:
    steps: Lanes = random.steps(seed, position, lambda each: each.cast("uint32"))
    return steps.cast("int32").cast("float32") * random.STEP
