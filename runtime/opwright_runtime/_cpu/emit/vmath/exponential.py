"""exp and its relatives. Each writes x as n ln 2 + r, approximates on the small r, and scales by 2^n.

Lower limits are placed where the bits of 2^n come out as exactly 0. So very negative inputs, such as the
masked cells of a softmax, meet no subnormal arithmetic, which some processors do a hundred times slower.
"""

import math

from ..bridge import emitted
from ..lanes import Lanes, fma, select
from ..primitives import clamp
from . import avx512
from .coefficients import COTH, EXP, EXPM1, LN2
from .floats import (
    at_most,
    bits_of,
    exponent_bias,
    float_of,
    fraction_bits,
    from_exponent,
    nearest_whole,
    polynomial,
    with_sign,
)

LOG_2, LOG2_E = math.log(2), 1 / math.log(2)


def subnormal_shift(x: Lanes) -> int:
    """Times 2 to this power, a result that would be subnormal is normal."""
    return fraction_bits(x) + 1


def underflow(x: Lanes) -> float:
    """An argument whose exponential rounds to 0, and whose shifted 2^n is 0."""
    return -(exponent_bias(x) + subnormal_shift(x)) * LOG_2


def overflow(x: Lanes) -> float:
    return (exponent_bias(x) + 1.25) * LOG_2


def _saturation(x: Lanes) -> float:
    """Beyond this, adding 1 to the exponential changes nothing."""
    return (fraction_bits(x) + 3) * LOG_2


def reduce_argument(x: Lanes, offset: int) -> tuple[Lanes, Lanes, Lanes]:
    """r, n, and an integer whose low bits hold n + offset."""
    n, field = nearest_whole(x, LOG2_E, offset)
    high, low = LN2[x.bits]
    return fma(n, -low, fma(n, -high, x)), n, field


def small_expm1(r: Lanes) -> Lanes:
    return fma(r * r, polynomial(r, EXPM1[r.bits]), r)


def ldexp(value: Lanes, field: Lanes, negative: Lanes) -> Lanes:
    """value * 2^n, where `field` holds n + twice the bias. It takes two floats to reach every 2^n."""
    last = select(negative, value.full(2.0 ** -subnormal_shift(value)), 2)
    return value * float_of(bits_of(from_exponent(field)) - bits_of(last)) * last


@emitted
def exp(x: Lanes) -> Lanes:
    if avx512.suits(x):
        r, n, _ = reduce_argument(at_most(x, overflow(x)), 2 * exponent_bias(x))
        return select(x < underflow(x), 0, avx512.ldexp(polynomial(r, (1, *EXP[x.bits])), n))
    r, _, field = reduce_argument(clamp(x, underflow(x), overflow(x)), 2 * exponent_bias(x))
    return ldexp(polynomial(r, (1, *EXP[x.bits])), field, bits_of(x) < 0)


@emitted
def expm1(x: Lanes) -> Lanes:
    r, _, field = reduce_argument(clamp(x, -_saturation(x), overflow(x)), exponent_bias(x) - 1)
    half_scale = from_exponent(field)  # 2^n itself may overflow where the result does not
    half = fma(half_scale, small_expm1(r), half_scale - 0.5)
    return with_sign(half + half, x)


# The two below divide anyway, so they take exp(2r) as the quotient (c + r) / (c - r), with c = r coth(r).
# That series is even and falls quickly, so it needs half the terms of a polynomial for exp.


@emitted
def sigmoid(x: Lanes) -> Lanes:
    r, _, field = reduce_argument(
        clamp(x, underflow(x), _saturation(x)), exponent_bias(x) + subnormal_shift(x)
    )
    c = polynomial(r * r, [2 * term / 4**k for k, term in enumerate((1, *COTH[x.bits]))])  # r coth(r / 2)
    above = from_exponent(field) * (c + r)
    return above / fma(c - r, 2.0 ** subnormal_shift(x), above)


@emitted
def tanh(x: Lanes) -> Lanes:
    a = at_most(abs(x), _saturation(x) / 2 + LOG_2)
    n, field = nearest_whole(a, 2 * LOG2_E, exponent_bias(x) - 1)
    r = fma(n, -LOG_2 / 2, a)  # the curve flattens faster than this step's error grows
    c = polynomial(r * r, (1, *COTH[x.bits]))
    growth, rising = from_exponent(field) - 0.5, c + r
    return with_sign(fma(growth, rising, r) / fma(growth, rising, c), x)
