"""Sine and cosine. The library's float32 versions use float64 and local memory for large arguments."""

import math
from fractions import Fraction

import numpy as np

from .machine import emitted
from .maths import polynomial, rint
from .tiles import ThreadTile, apply, everywhere, fma, fork, select, tile

_BITS = 198  # with these, the largest float32 has 94 bits after the point
_TWO_OVER_PI = 0xA2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163AB >> (224 - _BITS)
_LARGE = 2.0**16
_SINE = [(-1) ** n / math.factorial(2 * n + 1) for n in range(1, 5)]
_COSINE = [(-1) ** n / math.factorial(2 * n) for n in range(6)]


def _small_reduction(x: ThreadTile) -> tuple[ThreadTile, ThreadTile]:
    """The nearest number of quarter turns, and the angle that is left."""
    quarters, rest = rint(x * (2 / math.pi)), Fraction(1 << _BITS, _TWO_OVER_PI)
    for _ in range(3):
        part = float(np.float32(rest))
        x, rest = fma(quarters, -part, x), rest - Fraction(part)
    return quarters.cast("int32"), x


def _large_reduction(x: ThreadTile) -> tuple[ThreadTile, ThreadTile]:
    """The same in fixed point, from the 96 bits of 2 / pi that matter at the exponent of x."""
    bits = x.bitcast("uint32").cast("uint64")
    mantissa, shift = (bits & 0x7FFFFF) | 0x800000, 254 - (bits >> 23)

    def product(word: int) -> ThreadTile:
        pairs = [(_TWO_OVER_PI >> 32 * (word + skipped)) % 2**64 for skipped in range(4)]
        pair = tile(pairs[0], "uint64")
        for skipped in range(1, 4):
            pair = select(shift >= 32 * skipped, pairs[skipped], pair)
        return mantissa * ((pair >> (shift & 31)) & 0xFFFFFFFF)

    turns = (product(2) << 32) + product(1) + (product(0) >> 32)
    angle = (turns << 2).cast("int64").cast("float32") * (math.pi / 2**65)
    return ((turns + 2**61) >> 62).cast("int32"), select(x < math.inf, angle, math.nan)


def _sine(quarters: ThreadTile, angle: ThreadTile) -> ThreadTile:
    square = angle * angle
    sine = fma(polynomial(square, _SINE) * square, angle, angle)
    value = select(quarters & 1 != 0, polynomial(square, _COSINE), sine)
    return select(quarters & 2 != 0, -value, value)


def _shifted_sine(size: ThreadTile, ahead: int) -> ThreadTile:
    """The sine of an angle that is not negative, plus `ahead` quarter turns."""
    small = size < _LARGE
    near = _small_reduction(select(small, size, 0))

    def of_any() -> ThreadTile:
        quarters, angle = (select(small, *pair) for pair in zip(near, _large_reduction(size)))
        return _sine(quarters + ahead, angle)

    return fork(everywhere(small), lambda: _sine(near[0] + ahead, near[1]), of_any, size.dtype)


@emitted
def sin(x: ThreadTile) -> ThreadTile:
    if x.dtype != "float32":
        return apply("sin", x)
    return _shifted_sine(abs(x), 0) * apply("copysign", 1, x)


@emitted
def cos(x: ThreadTile) -> ThreadTile:
    return _shifted_sine(abs(x), 1) if x.dtype == "float32" else apply("cos", x)
