"""Logarithms of 2^e (1 + f): log(1 + f) = 2 atanh(s / 2) with s = f / (1 + f / 2)."""

import math

from ..bridge import emitted
from ..lanes import Lanes, fma, select
from . import avx512
from .coefficients import LN2, LOG, LOG_TAIL, TWELFTH
from .floats import (
    bits_of,
    exact_product,
    exact_sum,
    exponent_bias,
    float_of,
    fraction_bits,
    polynomial,
    residual,
)


def _exponent_bits(x: Lanes) -> Lanes:
    """e, in the place of an exponent field, such that x / 2^e is within a factor of sqrt(2) of 1."""
    return (bits_of(x) - bits_of(x.full(math.sqrt(0.5)))) & -(1 << fraction_bits(x))


def _as_number(exponent_bits: Lanes) -> Lanes:
    # Through int32, because few processors convert int64 in vectors.
    return (exponent_bits >> fraction_bits(exponent_bits)).cast("int32").cast(f"float{exponent_bits.bits}")


def _decompose(x: Lanes) -> tuple[Lanes, Lanes]:
    """f and e."""
    if avx512.suits(x):
        mantissa, e = avx512.mantissa(x), avx512.exponent(x)
        large = mantissa >= math.sqrt(2)
        return select(large, mantissa * 0.5, mantissa) - 1, select(large, e + 1, e)
    subnormal = x < 2.0 ** (1 - exponent_bias(x))
    normal = select(subnormal, x * 2.0 ** fraction_bits(x), x)
    exponent = _exponent_bits(normal)
    e = _as_number(exponent) - select(subnormal, x.full(fraction_bits(x)), 0)
    return float_of(bits_of(normal) - exponent) - 1, e


def _near_one(f: Lanes) -> Lanes:
    s = f / fma(f, 0.5, 1)
    square = s * s
    return fma(s * square, polynomial(square, LOG[f.bits]), s)


def _with_limits(x: Lanes, result: Lanes) -> Lanes:
    """`result` where x is positive and finite, and the logarithm of x elsewhere."""
    outside = select(x == 0, x.full(-math.inf), math.nan)
    return select(x > 0, select(x < math.inf, result, x), outside)


@emitted
def log(x: Lanes) -> Lanes:
    f, e = _decompose(x)
    result = fma(e, math.log(2), _near_one(f))
    return result if avx512.suits(x) else _with_limits(x, result)  # there, f and e hold the limits


@emitted
def log1p(x: Lanes) -> Lanes:
    rounded = x + 1
    exponent = _exponent_bits(rounded)
    # f = x / 2^e + (1 / 2^e - 1) keeps the digits of x that the sum lost. 4 / 2^e is never subnormal.
    f = float_of(bits_of(x) - exponent) - fma(float_of(bits_of(x.full(4)) - exponent), -0.25, 1)
    # Both factors are negated, so that e = 0 adds -0, which keeps the sign of a zero.
    return _with_limits(rounded, fma(_as_number(-exponent), -math.log(2), _near_one(f)))


def long_log(x: Lanes) -> tuple[Lanes, Lanes]:
    """log(x) as the sum of two floats, with enough digits to be multiplied by any exponent."""
    f, e = _decompose(x)
    below, below_low = exact_sum(1, f * 0.5)
    inverse = 1 / below
    s = f * inverse
    s_low = fma(-s, below_low, residual(-s, below, f)) * inverse

    square, square_low = exact_product(s, s)
    cube, cube_low = exact_product(square, s)
    twelfth, twelfth_low = TWELFTH[x.bits]
    term, low = exact_product(cube, twelfth)
    low = fma(fma(square_low, s, cube_low), twelfth, fma(cube, twelfth_low, low))
    low = fma(s_low, polynomial(square, (1, 1 / 4, 1 / 16)), low)  # the series' slope at s
    low = fma(cube * square, polynomial(square, LOG_TAIL[x.bits]), low)

    ln2, ln2_low = LN2[x.bits]
    total, first_error = exact_sum(e * ln2, s)
    total, second_error = exact_sum(total, term)
    total, low = exact_sum(total, fma(e, ln2_low, first_error + second_error + low))
    return _with_limits(x, total), low
