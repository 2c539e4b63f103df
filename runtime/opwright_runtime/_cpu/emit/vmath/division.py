"""Quotients and remainders. Floats follow NumPy; on integers, a divisor of zero gives 0."""

import math

from ...._host import target
from ..bridge import emitted
from ..lanes import Lanes, Operand, each_lane, fma, rarely, select, unify
from ..primitives import floor, trunc
from .floats import fraction_bits, with_sign


def _truncated_quotient(a: Lanes, b: Lanes) -> Lanes:
    # The lowest integer by -1 overflows, which traps as dividing by zero does.
    negates = b == -1 if b.is_signed else b != b
    divisor = select((b == 0) | negates, 1, b)
    if a.bits < 64:
        # No vector unit divides integers, but a wide enough float gives the same whole part.
        real, whole = ("float32", "int32") if a.bits < 32 else ("float64", a.dtype)
        quotient = (a.cast(real) / divisor.cast(real)).cast(whole).cast(a.dtype)
    else:
        quotient = a.like((a.builder.sdiv if a.is_signed else a.builder.udiv)(a.value, divisor.value))
    return select(b == 0, 0, select(negates, -a, quotient))


def _library_fmod(a: Lanes, b: Lanes) -> Lanes:
    return each_lane(lambda x, y: x.like(x.builder.frem(x.value, y.value)), a, b)


def _real_fmod(a: Lanes, b: Lanes) -> Lanes:
    if not target.FMA:
        return _library_fmod(a, b)
    # While floats can count the quotient, its rounding makes it at most 1 too large, and `left` is exact.
    quotient = trunc(abs(a) / abs(b))
    left = fma(-quotient, abs(b), abs(a))
    usual = with_sign(select(left < 0, left + abs(b), left), a)
    countable = (quotient < 2.0 ** fraction_bits(a)) & (abs(b) < math.inf)
    return rarely(~countable, usual, lambda: _library_fmod(a, b))


def _is_above_floor(left: Lanes, b: Lanes) -> Lanes:
    """Whether truncating went above the quotient's floor, given what it left."""
    return (left != 0) & ((left < 0) ^ (b < 0))


@emitted
def div(dividend: Operand, divisor: Operand) -> Lanes:
    """Truncates for integers."""
    a, b = unify(dividend, divisor)
    return a / b if a.is_float else _truncated_quotient(a, b)


@emitted
def fmod(dividend: Operand, divisor: Operand) -> Lanes:
    """Has the sign of the dividend."""
    a, b = unify(dividend, divisor)
    return _real_fmod(a, b) if a.is_float else select(b == 0, 0, a - _truncated_quotient(a, b) * b)


@emitted
def remainder(dividend: Operand, divisor: Operand) -> Lanes:
    """Python's %, which has the sign of the divisor."""
    a, b = unify(dividend, divisor)
    left = fmod(a, b)
    result = select(_is_above_floor(left, b), left + b, left)
    return result.intrinsic("copysign", b) if a.is_float else result


@emitted
def floor_divide(dividend: Operand, divisor: Operand) -> Lanes:
    """Python's //."""
    a, b = unify(dividend, divisor)
    left = fmod(a, b)
    step = _is_above_floor(left, b).cast(a.dtype)
    if not a.is_float:
        return _truncated_quotient(a, b) - step  # LLVM shares the division with fmod's
    nearly_whole = (a - left) / b - step
    below = floor(nearly_whole)
    whole = select(nearly_whole - below > 0.5, below + 1, below)
    return select(b == 0, a / b, whole.intrinsic("copysign", a / b))
