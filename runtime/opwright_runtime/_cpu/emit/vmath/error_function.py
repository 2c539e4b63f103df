"""erf, erfc and the normal distribution function."""

import math

from ..bridge import emitted
from ..lanes import Lanes, fma, select
from .coefficients import ERF, ERF_BELOW, ERFC, ERFC_BELOW, EXP, EXPM1, LN2, MILLS, MILLS_BELOW
from .exponential import LOG2_E, LOG_2, small_expm1, subnormal_shift, underflow
from .floats import (
    at_most,
    bits_of,
    exponent_bias,
    from_exponent,
    nearest_whole,
    polynomial,
    residual,
    with_sign,
)

_ERF_IS_ONE = {32: 4.0, 64: 6.0}


@emitted
def erf(x: Lanes) -> Lanes:
    a = at_most(abs(x), _ERF_IS_ONE[x.bits])
    decay = fma(a, polynomial(a, ERF[x.bits]) / polynomial(a, ERF_BELOW[x.bits]), a)
    n, field = nearest_whole(decay, -LOG2_E, exponent_bias(x))
    scale = from_exponent(field)
    return with_sign(fma(-scale, small_expm1(fma(n, -LOG_2, -decay)), 1 - scale), x)


@emitted
def erfc(x: Lanes) -> Lanes:
    a = at_most(abs(x), math.sqrt(-underflow(x)))
    n, field = nearest_whole(a * a, -LOG2_E, exponent_bias(x) + subnormal_shift(x))
    high, low = LN2[x.bits]
    r = fma(n, -low, residual(-a, a, n * -high))
    gaussian = polynomial(r, (1, 1, *EXPM1[x.bits])) * from_exponent(field)
    # The divisor is scaled up as well, so that a subnormal result is rounded once.
    one = 2.0 ** subnormal_shift(x)
    shortfall = polynomial(a, [one * term for term in ERFC[x.bits]]) / polynomial(a, ERFC_BELOW[x.bits])
    tail = gaussian / fma(a, one * math.sqrt(math.pi) - shortfall, one)
    return select(bits_of(x) < 0, 2 - tail, tail)


@emitted
def normal_cdf(x: Lanes) -> Lanes:
    """float32 rounds the square of x and divides once. That loses a few bits, but is faster than erfc."""
    if x.bits == 64:
        return 0.5 * erfc(x * -math.sqrt(0.5))
    shift = subnormal_shift(x)  # bfloat16 has results down there, so 2^n is taken that much larger
    a = at_most(abs(x), math.sqrt(2 * LOG_2 * (exponent_bias(x) + shift)))  # where it is 0
    square = a * a
    n, field = nearest_whole(square, -LOG2_E / 2, exponent_bias(x) + shift)
    in_base_two = [term * LOG_2**k / 2**shift for k, term in enumerate((1, *EXP[32]))]
    gaussian = polynomial(fma(square, -LOG2_E / 2, -n), in_base_two) * from_exponent(field)
    tail = gaussian * (polynomial(a, MILLS[32]) / polynomial(a, MILLS_BELOW[32]))
    return select(x > 0, 1 - tail, tail)
