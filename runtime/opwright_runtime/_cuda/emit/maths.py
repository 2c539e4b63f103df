"""The functions of `compute`, and its conversions."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from ..._dtypes import HALVES, computed_in, is_float
from . import tiles
from .machine import current, emitted
from .tiles import ThreadTile, apply, fma, tile

INF, NAN = math.inf, math.nan
_LOG2_E = math.log2(math.e)
# erfc(a) = exp(-a * a) * t * polynomial(t) with t = 1 / (1 + 0.4 * a), within 1e-7 for a up to 10.
_ERFC = (
    *(0.225634206, 0.22644355, 0.201884336, 0.193406548, 0.0797234298),
    *(0.0880151229, 0.0839400159, -0.140294824, 0.041247677),
)

select = emitted(tiles.select)


def convert(x: ThreadTile, dtype: str) -> ThreadTile:
    """Floats become integers by truncating and saturating, with NaN as 0. Integers wrap."""
    if dtype in HALVES and not x.is_float:
        return x.cast("float32").cast(dtype)
    if not x.is_float or is_float(dtype):
        return x.cast(dtype)
    limits = np.iinfo(dtype)
    beyond = float(limits.max + 1)
    last = float(np.nextafter(np.array(beyond, x.dtype), np.array(0, x.dtype)))
    within = select(x == x, minimum(maximum(x, float(limits.min)), last), 0)
    return select(x >= beyond, limits.max, within.cast(dtype))


@cache
def converter(dtype: str) -> Callable[[Any], ThreadTile]:
    """What kernels call a type by: after `real = converter("float32")`, `real(0.5)` and `real(x)` work."""
    wanted = computed_in(dtype)

    @emitted
    def to_type(value: Any) -> ThreadTile:
        return convert(value, wanted) if isinstance(value, ThreadTile) else tile(value, wanted)

    return to_type


int64 = converter("int64")


def polynomial(x: ThreadTile, coefficients: Sequence[float]) -> ThreadTile:
    """The lowest power comes first."""
    total = tile(coefficients[-1], x.dtype)
    for coefficient in reversed(coefficients[:-1]):
        total = fma(total, x, coefficient)
    return total


def _is_rough(x: ThreadTile) -> bool:
    return x.dtype == "float32" and current.get().precision == "half"


@emitted
def maximum(a: ThreadTile, b: Any) -> ThreadTile:
    """Keeps NaN, as `minimum` does."""
    return apply("max", a, b) if a.dtype == "float32" else select((a > b) | (a != a), a, b)


@emitted
def minimum(a: ThreadTile, b: Any) -> ThreadTile:
    return apply("min", a, b) if a.dtype == "float32" else select((a < b) | (a != a), a, b)


@emitted
def absolute(x: ThreadTile) -> ThreadTile:
    return abs(x)


@emitted
def logical_not(mask: ThreadTile) -> ThreadTile:
    return ~mask


def _of_library(name: str) -> Callable[[ThreadTile], ThreadTile]:
    return emitted(lambda x: apply(name, x) if x.is_float else x)


floor, ceil, trunc, rint = map(_of_library, ("floor", "ceil", "trunc", "rint"))
sqrt, expm1, log, log1p, tanh, erf = map(_of_library, ("sqrt", "expm1", "log", "log1p", "tanh", "erf"))
atan, asin, acos = map(_of_library, ("atan", "asin", "acos"))


@emitted
def atan2(y: ThreadTile, x: ThreadTile) -> ThreadTile:
    return apply("atan2", y, x)


@emitted
def rsqrt(x: ThreadTile) -> ThreadTile:
    return 1 / sqrt(x) if current.get().precision == "exact" else apply("rsqrt", x)


@emitted
def exp(x: ThreadTile) -> ThreadTile:
    return apply("rough_exp2", x * _LOG2_E) if _is_rough(x) else apply("exp", x)


@emitted
def sigmoid(x: ThreadTile) -> ThreadTile:
    if _is_rough(x):
        return apply("rough_reciprocal", 1 + exp(-x))
    small = exp(-abs(x))
    share = apply("rough_reciprocal", 1 + small) if x.dtype == "float32" else 1 / (1 + small)
    return select(x < 0, small * share, share)


@emitted
def erfc(x: ThreadTile) -> ThreadTile:
    if not _is_rough(x):
        return apply("erfc", x)
    t = apply("rough_reciprocal", fma(abs(x), 0.4, 1))
    tail = apply("rough_exp2", x * -_LOG2_E * x) * t * polynomial(t, _ERFC)
    return select(x < 0, 2 - tail, tail)


@emitted
def normal_cdf(x: ThreadTile) -> ThreadTile:
    return erfc(x * -math.sqrt(0.5)) * 0.5
