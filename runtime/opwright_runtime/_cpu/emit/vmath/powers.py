"""x to the power y, for floats as in C and exactly for integers."""

import math
from collections.abc import Callable

from ..bridge import emitted
from ..lanes import Lanes, Operand, branch, fma, select, unify
from ..primitives import clamp, rint, sqrt
from .coefficients import EXPM1, LN2
from .exponential import LOG2_E, ldexp, overflow, underflow
from .floats import exact_product, exact_sum, exponent_bias, nearest_whole, polynomial, with_sign
from .logarithm import long_log


def _long_exp(x: Lanes, low: Lanes) -> Lanes:
    """exp(x + low). Only the last addition rounds noticeably, so a power such as 3^6 comes out exact."""
    within = clamp(x, underflow(x), overflow(x))
    n, field = nearest_whole(within, LOG2_E, 2 * exponent_bias(x))
    ln2, ln2_low = LN2[x.bits]
    r, r_low = exact_sum(fma(n, -ln2, within), fma(n, -ln2_low, select(within == x, low, 0)))
    line, line_low = exact_sum(1, r)
    rest = fma(r * r, polynomial(r, EXPM1[x.bits]), fma(r_low, line, line_low))
    return ldexp(line + rest, field, x < 0)


def _real_power(x: Lanes, y: Lanes) -> Lanes:
    logarithm, logarithm_low = long_log(abs(x))
    product, product_low = exact_product(y, logarithm)
    size = _long_exp(product, select(logarithm == 0, 0, fma(y, logarithm_low, product_low)))
    size = select((y == 0) | (x == 1) | ((x == -1) & (abs(y) == math.inf)), 1, size)
    whole, half = rint(y) == y, y * 0.5
    result = select(whole & (rint(half) != half), with_sign(size, x), size)
    return select((x < 0) & (x > -math.inf) & ~whole, math.nan, result)


def _root(x: Lanes) -> Lanes:
    """As a power, the root of -0 is 0 and that of -inf is inf."""
    return select(x == -math.inf, math.inf, sqrt(x) + 0.0)


# The exponents that models use, the most common first.
_SHORTCUTS: dict[float, Callable[[Lanes], Lanes]] = {
    2: lambda x: x * x,
    3: lambda x: x * x * x,
    0.5: _root,
    -0.5: lambda x: 1 / _root(x),
    -1: lambda x: 1 / x,
    1: lambda x: x,
}


def _by_exponent(x: Lanes, y: Lanes, exponents: list[float]) -> Lanes:
    if not exponents:
        return _real_power(x, y)
    first, *rest = exponents
    return branch((y == first).all(), lambda: _SHORTCUTS[first](x), lambda: _by_exponent(x, y, rest))


def _by_squaring(x: Lanes, y: Lanes) -> Lanes:
    builder, starts = x.builder, (x.full(1), x, y)
    before, loop, after = builder.block, builder.append_basic_block(), builder.append_basic_block()
    builder.branch(loop)
    builder.position_at_end(loop)
    carried = result, square, left = [x.like(builder.phi(x.value.type)) for _ in starts]
    ends = select((left & 1) != 0, result * square, result), square * square, left >> 1
    for variable, start, end in zip(carried, starts, ends):
        variable.value.add_incoming(start.value, before)
        variable.value.add_incoming(end.value, loop)
    builder.cbranch((ends[2] != 0).any().scalar(), loop, after)
    builder.position_at_end(after)
    return ends[0]


def _integer_power(x: Lanes, y: Lanes) -> Lanes:
    if not x.is_signed:
        return _by_squaring(x, y)
    # A negative power truncates to 0, except for 1 and -1, where only its parity matters.
    result = _by_squaring(x, select(y < 0, y & 1, y))
    return select((y < 0) & (abs(x) != 1), 0, result)


@emitted
def power(base: Operand, exponent: Operand) -> Lanes:
    x, y = unify(base, exponent)
    return _by_exponent(x, y, list(_SHORTCUTS)) if x.is_float else _integer_power(x, y)
