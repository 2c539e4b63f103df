"""sin and cos."""

import math

from ..bridge import emitted
from ..lanes import Lanes, each_lane, fma, rarely, select
from .coefficients import COS, HALF_PI, SIN
from .floats import bits_of, float_of, nearest_whole, polynomial, residual, sign_bit

# Three floats hold enough of pi to reduce angles up to these. The C library takes larger ones.
_REACH = {32: 2.0**17, 64: 2.0**40}


def _turned_sine(a: Lanes, quarter_turns: int) -> Lanes:
    n, quadrant = nearest_whole(a, 2 / math.pi, quarter_turns)
    first, second, third = HALF_PI[a.bits]
    r = fma(n, -third, residual(n, -second, residual(n, -first, a)))
    square = r * r
    sine = fma(r * square, polynomial(square, SIN[a.bits]), r)
    cosine = polynomial(square, (1, *COS[a.bits]))
    value = select((quadrant << a.bits - 1) < 0, cosine, sine)
    return _flip_sign(value, float_of(quadrant << a.bits - 2))


def _flip_sign(value: Lanes, where_negative: Lanes) -> Lanes:
    return float_of(bits_of(value) ^ sign_bit(where_negative))


def _with_huge_angles(name: str, x: Lanes, usual: Lanes) -> Lanes:
    return rarely(abs(x) > _REACH[x.bits], usual, lambda: each_lane(lambda lane: lane.intrinsic(name), x))


@emitted
def sin(x: Lanes) -> Lanes:
    return _with_huge_angles("sin", x, _flip_sign(_turned_sine(abs(x), 0), x))


@emitted
def cos(x: Lanes) -> Lanes:
    return _with_huge_angles("cos", x, _turned_sine(abs(x), 1))
