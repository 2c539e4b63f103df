"""atan, atan2, asin and acos."""

import math

from ..bridge import emitted
from ..lanes import Lanes, fma, rarely, select, unify
from .coefficients import ASIN, ATAN, HALF_PI
from .floats import bits_of, polynomial, with_sign


def _odd(r: Lanes, square: Lanes, coefficients: tuple[float, ...]) -> Lanes:
    return fma(r * square, polynomial(square, coefficients), r)


def _plus_quarter_turns(turns: Lanes, angle: Lanes) -> Lanes:
    first, second, _ = HALF_PI[angle.bits]
    return fma(turns, first, fma(turns, second, angle))


def _angle(rise: Lanes, run: Lanes, is_left: Lanes | None) -> Lanes:
    """Of a point with neither coordinate negative, or of its mirror image. One division serves all cases."""
    is_steep, is_middle = rise > run, (rise + rise > run) & (run + run > rise)
    # Within a factor of 2 of each other, their difference is exact.
    top = select(is_middle, rise - run, select(is_steep, -run, rise))
    r = top / select(is_middle, rise + run, select(is_steep, rise, run))
    turns = select(is_middle, r.full(0.5), select(is_steep, r.full(1), 0))
    angle = _odd(r, r * r, ATAN[r.bits])
    if is_left is not None:
        turns, angle = select(is_left, 2 - turns, turns), select(is_left, -angle, angle)
    return _plus_quarter_turns(turns, angle)


@emitted
def atan(x: Lanes) -> Lanes:
    return with_sign(_angle(abs(x), x.full(1), None), x)


@emitted
def atan2(y: Lanes, x: Lanes) -> Lanes:
    y, x = unify(y, x)
    rise, run, huge = abs(y), abs(x), 2.0 ** (125 if x.bits == 32 else 1021)
    total = rise + run
    is_extreme = (total > huge) | (total == 0)
    both_infinite = (rise == math.inf) & (run == math.inf)
    rise = rarely(is_extreme, rise, lambda: select(both_infinite, 1, rise * 0.25))
    run = rarely(is_extreme, run, lambda: select(both_infinite | (total == 0), 1, run * 0.25))
    return with_sign(_angle(rise, run, bits_of(x) < 0), y)


def _half_arc(x: Lanes) -> tuple[Lanes, Lanes]:
    """Whether |x| is above a half; and asin(|x|), or there half of acos(|x|)."""
    is_large = abs(x) > 0.5
    square = select(is_large, (1 - abs(x)) * 0.5, x * x)
    return is_large, _odd(select(is_large, square.intrinsic("sqrt"), abs(x)), square, ASIN[x.bits])


@emitted
def asin(x: Lanes) -> Lanes:
    is_large, arc = _half_arc(x)
    return with_sign(select(is_large, _plus_quarter_turns(x.full(1), -2 * arc), arc), x)


@emitted
def acos(x: Lanes) -> Lanes:
    is_large, arc = _half_arc(x)
    turns = select(is_large, select(x < 0, x.full(2), 0), 1)
    return _plus_quarter_turns(turns, with_sign(arc, x) * select(is_large, x.full(2), -1))
