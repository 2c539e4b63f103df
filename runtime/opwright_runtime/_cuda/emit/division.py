"""Quotients, remainders and powers. Floats follow NumPy; on integers, a divisor of zero gives 0."""

from ..._dtypes import is_unsigned, itemsize
from .machine import emitted
from .maths import floor
from .tiles import ThreadTile, apply, select, tile


def _truncated_quotient(a: ThreadTile, b: ThreadTile) -> ThreadTile:
    if is_unsigned(a.dtype):
        return select(b == 0, 0, a // select(b == 0, 1, b))
    # The lowest integer by -1 overflows, which is undefined as dividing by zero is.
    quotient = apply("signed_quotient", a, select((b == 0) | (b == -1), 1, b))
    return select(b == 0, 0, select(b == -1, -a, quotient))


def _exceeds_floor(left: ThreadTile, b: ThreadTile) -> ThreadTile:
    """Whether truncating went above the quotient's floor, given what it left."""
    return (left != 0) & ((left < 0) ^ (b < 0))


@emitted
def div(a: ThreadTile, b: ThreadTile) -> ThreadTile:
    """Truncates for integers."""
    return a / b if a.is_float else _truncated_quotient(a, b)


@emitted
def fmod(a: ThreadTile, b: ThreadTile) -> ThreadTile:
    """Has the sign of the dividend."""
    return apply("fmod", a, b) if a.is_float else select(b == 0, 0, a - _truncated_quotient(a, b) * b)


@emitted
def remainder(a: ThreadTile, b: ThreadTile) -> ThreadTile:
    """Python's %, which has the sign of the divisor."""
    left = fmod(a, b)
    result = select(_exceeds_floor(left, b), left + b, left)
    return apply("copysign", result, b) if a.is_float else result


@emitted
def floor_divide(a: ThreadTile, b: ThreadTile) -> ThreadTile:
    """Python's //."""
    left = fmod(a, b)
    step = _exceeds_floor(left, b).cast(a.dtype)
    if not a.is_float:
        return _truncated_quotient(a, b) - step
    nearly_whole, quotient = apply("divide", a - left, b) - step, apply("divide", a, b)
    below = floor(nearly_whole)
    whole = select(nearly_whole - below > 0.5, below + 1, below)
    return select(b == 0, quotient, apply("copysign", whole, quotient))


@emitted
def power(x: ThreadTile, y: ThreadTile) -> ThreadTile:
    if x.is_float:
        return apply("pow", x, y)
    result, square = tile(1, x.dtype), x
    for bit in range(8 * itemsize(x.dtype)):
        result, square = select((y >> bit) & 1 != 0, result * square, result), square * square
    # A negative power truncates to 0, except for 1 and -1, where only its parity matters.
    return select((y < 0) & (abs(x) != 1), 0, result)
