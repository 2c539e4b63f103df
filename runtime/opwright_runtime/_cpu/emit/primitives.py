"""The simple functions of `compute`, and conversions. Kernels and code over `Lanes` can both call them."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ..._dtypes import computed_in, is_float
from ..._host import target
from . import lanes
from .bridge import emitted, emitted_with_builder
from .lanes import MASK, Lanes, Operand, Plain, constant, unify

INF, NAN = float("inf"), float("nan")

fma = emitted(lanes.fma)
select = emitted(lanes.select)


def _extreme(first: Operand, second: Operand, name: str) -> Lanes:
    a, b = unify(first, second)
    if not a.is_float:
        return a.intrinsic(("s" if a.is_signed else "u") + name, b)
    if target.ARM:
        return a.intrinsic(f"{name}imum", b)
    # x86 keeps a NaN in one operand only. The test of the other folds away if that is a constant.
    if not isinstance(first, Lanes) or (isinstance(second, Lanes) and first.count < second.count):
        a, b = b, a
    chosen = select(b > a if name == "max" else b < a, b, a)
    return select(b != b, a.full(-1, f"int{a.bits}").bitcast(a.dtype), chosen)


@emitted
def maximum(a: Operand, b: Operand) -> Lanes:
    """Keeps NaN, as `minimum` does."""
    return _extreme(a, b, "max")


@emitted
def minimum(a: Operand, b: Operand) -> Lanes:
    return _extreme(a, b, "min")


@emitted
def absolute(x: Lanes) -> Lanes:
    return abs(x)


@emitted
def sqrt(x: Lanes) -> Lanes:
    return x.intrinsic("sqrt")


@emitted
def rsqrt(x: Lanes) -> Lanes:
    return 1 / sqrt(x)


@emitted
def logical_not(mask: Lanes) -> Lanes:
    return ~mask


# Plain SSE2 has no rounding instruction, and LLVM would call the C library for each lane.
_ROUNDS = not target.X86 or "sse4.1" in target.FEATURES


@emitted
def rint(x: Lanes) -> Lanes:
    if not x.is_float or _ROUNDS:
        return x.intrinsic("rint") if x.is_float else x
    whole = 2.0 ** np.finfo(x.dtype).nmant
    return select(abs(x) < whole, ((abs(x) + whole) - whole).intrinsic("copysign", x), x)


@emitted
def floor(x: Lanes) -> Lanes:
    if not x.is_float or _ROUNDS:
        return x.intrinsic("floor") if x.is_float else x
    nearest = rint(x)
    return select(nearest > x, nearest - 1, nearest)


@emitted
def ceil(x: Lanes) -> Lanes:
    return -floor(-x) if x.is_float else x


@emitted
def trunc(x: Lanes) -> Lanes:
    if not x.is_float or _ROUNDS:
        return x.intrinsic("trunc") if x.is_float else x
    return floor(abs(x)).intrinsic("copysign", x)


def clamp(x: Lanes, low: Operand, high: Operand) -> Lanes:
    """`x` within bounds that are not NaN. A NaN in `x` stays."""
    x = select(x < low, low, x)
    return select(x > high, high, x)


@emitted
def convert(x: Lanes, dtype: str) -> Lanes:
    """Floats become integers by truncating and saturating, with NaN as 0. Integers wrap. A mask is 0 or 1."""
    if not x.is_float or is_float(dtype) or dtype == MASK:
        return x.cast(dtype)
    limits = np.iinfo(dtype)
    number = select(x == x, x, 0)
    if limits.bits < 32:
        return clamp(number, limits.min, limits.max).cast("int32").cast(dtype)
    beyond = float(limits.max + 1)
    last = float(np.nextafter(np.array(beyond, x.dtype), np.array(0, x.dtype)))
    return select(x >= beyond, limits.max, clamp(number, limits.min, last).cast(dtype))


@emitted
def cast(x: Lanes, dtype: str) -> Lanes:
    return x.cast(dtype)


@cache
def converter(dtype: str) -> Callable[..., Any]:
    """What kernels call a type by: after `real = converter("float32")`, `real(0.5)` and `real(x)` work."""
    dtype = computed_in(dtype)

    @emitted_with_builder
    def to_type(builder: Any, value: Operand) -> Lanes:
        return convert(value, dtype) if isinstance(value, Lanes) else constant(builder, value, dtype)

    to_type.dtype = dtype  # type: ignore[attr-defined]
    return to_type


int64 = converter("int64")


@emitted_with_builder
def splat(builder: Any, value: Operand, dtype: str, count: int) -> Lanes:
    """A number, or one lane, in each of `count` lanes."""
    if isinstance(value, Lanes):
        return value.cast(dtype).broadcast(count)
    return constant(builder, value, dtype, count)


@emitted_with_builder
def iota(builder: Any, dtype: str, count: int) -> Lanes:
    """0, 1, 2..."""
    return constant(builder, range(count), dtype)


@emitted
def from_bits(word: Lanes, dtype: str) -> Lanes:
    """A float that the frame holds as the bits of a float64."""
    return word.bitcast("float64").cast(dtype)


@emitted
def item(x: Lanes, lane: Lanes | int = 0) -> Any:
    """One lane as an ordinary number."""
    return Plain(x.scalar(lane if isinstance(lane, int) else lane.scalar()), x.dtype)


@emitted
def any_lane(mask: Lanes) -> Plain:
    return mask.any().item()


@emitted
def all_lanes(mask: Lanes) -> Plain:
    return mask.all().item()
