"""The scalar functions of `compute`, on tiles. Most are libdevice's, which are within 4 ULP."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from .tile import DTYPES, Tile, apply, constant, rarely, select, tile

INF, NAN = math.inf, math.nan

_TWO_OVER_PI = 0xA2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163AB  # times 2**224
_HALF_PI_PARTS = (1.5707963705062866, -4.371138828673793e-08, -1.7151245100058819e-15)
_SINE = (-1.9515295891e-4, 8.3321608736e-3, -1.6666654611e-1)
_COSINE = (2.443315711809948e-5, -1.388731625493765e-3, 4.166664568298827e-2, -0.5, 1.0)


@cache
def converter(dtype: str) -> Callable[[Any], Tile]:
    """What a type's name stands for in a kernel. Booleans are computed as uint8."""

    def convert(value: Any) -> Tile:
        return tile(value, "uint8" if dtype == "bool" else dtype)

    return convert


int64 = converter("int64")


def _real(name: str) -> Callable[[Tile], Tile]:
    def function(x: Tile) -> Tile:
        return apply(name, x)

    return function


def _rounding(name: str) -> Callable[[Tile], Tile]:
    def function(x: Tile) -> Tile:
        return apply(name, x) if x.is_float else x

    return function


sqrt, rsqrt, exp, expm1, log, log1p = map(_real, ("sqrt", "rsqrt", "exp", "expm1", "log", "log1p"))
tanh, erf, erfc = map(_real, ("tanh", "erf", "erfc"))
floor, ceil, trunc, rint = map(_rounding, ("floor", "ceil", "trunc", "rint"))


def fma(a: Any, b: Any, c: Any) -> Tile:
    return apply("fma", a, b, c)


def logical_not(mask: Tile) -> Tile:
    return ~mask


def absolute(x: Tile) -> Tile:
    return apply("fabs", x) if x.is_float else select(x < 0, -x, x)


def maximum(a: Tile, b: Any) -> Tile:
    return apply("maximum", a, b) if a.dtype == "float32" else select((a > b) | (a != a), a, b)


def minimum(a: Tile, b: Any) -> Tile:
    return apply("minimum", a, b) if a.dtype == "float32" else select((a < b) | (a != a), a, b)


def sigmoid(x: Tile) -> Tile:
    small = exp(-absolute(x))
    large = apply("rough_reciprocal", 1 + small) if x.dtype == "float32" else 1 / (1 + small)
    return select(x < 0, small * large, large)


def div(a: Tile, b: Tile) -> Tile:
    if a.is_float:
        return a / b
    flips = (b == -1) if DTYPES[a.dtype].kind == "i" else constant(False, "bool")
    return select(b == 0, 0, select(flips, -a, apply("quotient", a, select((b == 0) | flips, 1, b))))


def fmod(a: Tile, b: Tile) -> Tile:
    return apply("fmod", a, b) if a.is_float else select(b == 0, 0, a - div(a, b) * b)


def _floors(rest: Tile, b: Tile) -> Tile:
    """Whether flooring the quotient differs from truncating it."""
    return (rest != 0) & ((rest < 0) ^ (b < 0))


def remainder(a: Tile, b: Tile) -> Tile:
    rest = fmod(a, b)
    rest = select(_floors(rest, b), rest + b, rest)
    return apply("copysign", rest, b) if a.is_float else rest


def floor_divide(a: Tile, b: Tile) -> Tile:
    rest = fmod(a, b)
    lower = _floors(rest, b).cast(a.dtype)
    if not a.is_float:
        return div(a, b) - lower
    whole = rint((a - rest) / b - lower)
    return select((b == 0) | (whole == 0), trunc(a / b), whole)


def power(base: Tile, exponent: Tile) -> Tile:
    if base.is_float:
        return apply("pow", base, exponent)
    result, square = constant(1, base.dtype), base
    for bit in range(8 * DTYPES[base.dtype].itemsize):
        result, square = select((exponent >> bit) & 1 != 0, result * square, result), square * square
    return select((exponent < 0) & (absolute(base) != 1), 0, result)


def sin(x: Tile) -> Tile:
    return select(x == 0, x, _sine(x, 0)) if x.dtype == "float32" else apply("sin", x)


def cos(x: Tile) -> Tile:
    return _sine(x, 1) if x.dtype == "float32" else apply("cos", x)


def _polynomial(x: Tile, coefficients: tuple[float, ...]) -> Tile:
    result = constant(coefficients[0], x.dtype)
    for coefficient in coefficients[1:]:
        result = fma(result, x, coefficient)
    return result


def _sine(x: Tile, shift: int) -> Tile:
    """sin(x + shift * pi / 2). libdevice's would bring float64 into the kernel, for large arguments."""

    def on_circle(angle: Tile, quarters: Tile) -> Tile:
        square, quarters = angle * angle, quarters + shift
        odd = fma(_polynomial(square, _SINE) * square, angle, angle)
        value = select(quarters & 1 == 0, odd, _polynomial(square, _COSINE))
        return select(quarters & 2 == 0, value, -value)

    turns, angle = rint(x * (2 / math.pi)), x
    for part in _HALF_PI_PARTS:
        angle = fma(turns, -part, angle)
    large = (absolute(x) >= 2.0**15) & (absolute(x) < INF)
    return rarely(large, on_circle(angle, turns.cast("int32")), lambda: on_circle(*_reduced_exactly(x)))


def _reduced_exactly(x: Tile) -> tuple[Tile, Tile]:
    """The angle within a quarter turn, and the quarters, from the 96 bits of 2 / pi that decide them."""
    bits = x.bits("uint32").cast("uint64")
    mantissa, shift = (bits & 0x7FFFFF) | 0x800000, 280 - ((bits >> 23) & 0xFF)

    def word(number: int) -> Tile:
        pairs = [np.uint64(_TWO_OVER_PI >> 32 * (number + n) & 2**64 - 1) for n in range(5)]
        pair = constant(pairs[0], "uint64")
        for n in range(1, 5):
            pair = select(shift >> 5 == n, pairs[n], pair)
        return (pair >> (shift & 31)) & 0xFFFFFFFF

    turns = mantissa * ((word(2) << 32) | word(1)) + ((mantissa * word(0)) >> 32)
    turns = select(x < 0, -turns, turns)
    angle = (turns << 2).cast("int64").cast("float32") * (math.pi / 2**65)
    return angle, ((turns + 2**61) >> 62).cast("int32")
