"""The scalar functions and operators of `compute`, one row each. A device's `functions` has their bodies."""

import math
import operator
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from . import random

# real: converts its arguments to `real`. number: works on their common type, integers included.
# compare: gives a mask. logic: takes and gives masks. select: a mask, then two values.
# bits: as number, on integers alone. random: takes int64 and gives `real`.
Kind = Literal["real", "number", "compare", "logic", "select", "bits", "random"]


class Primitive(NamedTuple):
    name: str  # in kernels, on every device
    arity: int
    kind: Kind
    python: Callable[..., Any]  # on plain numbers; an operator's works on a device's values too
    spelling: str | None = None  # the function's name in a spec
    symbol: str | None = None  # kernels write this operator in place of a call
    cost: int = 1  # rough vector instructions
    # For y = f(a, b): g times the derivative by a, then by b. None where it is flat or piecewise.
    derivatives: tuple[str, ...] | None = None


def _operator(name: str, kind: Kind, symbol: str, python: Any, *derivatives: str, cost: int = 1) -> Primitive:
    return Primitive(name, 2, kind, python, None, symbol, cost, derivatives or None)


def _function(name: str, python: Callable[[float], float], cost: int, derivative: str) -> Primitive:
    return Primitive(name, 1, "real", python, name, None, cost, (derivative,))


_QUOTIENT = ("g / b", "-(g * y / b)")
_POWER = ("g * (b * power(a, b - 1) if b else 0)", "g * (y * log(a) if a else 0)")
_REMAINDER, _FMOD = ("g", "-(g * floor_divide(a, b))"), ("g", "-(g * rint((a - y) / b))")

_ANGLE = ("g * (b / (a * a + b * b) if b else 0)", "-(g * (a / (a * a + b * b) if a else 0))")


def _uniform(seed: int, position: int) -> float:
    return float(random.uniform(seed, position))


_TABLE = (
    _operator("add", "number", "+", operator.add, "g", "g"),
    _operator("subtract", "number", "-", operator.sub, "g", "-g"),
    _operator("multiply", "number", "*", operator.mul, "g * b", "g * a"),
    _operator("divide", "real", "/", operator.truediv, *_QUOTIENT, cost=6),
    Primitive("negative", 1, "number", operator.neg, symbol="-", derivatives=("-g",)),
    # As Python's // and %. On integers, dividing by zero gives 0 and the lowest value by -1 wraps.
    Primitive("floor_divide", 2, "number", operator.floordiv, cost=20),
    Primitive("remainder", 2, "number", operator.mod, cost=20, derivatives=_REMAINDER),
    Primitive(
        "div", 2, "number", operator.truediv, "div", cost=8, derivatives=_QUOTIENT
    ),  # integers truncate
    Primitive("fmod", 2, "number", math.fmod, "fmod", cost=20, derivatives=_FMOD),  # has the dividend's sign
    Primitive("power", 2, "number", math.pow, "pow", cost=60, derivatives=_POWER),  # exact for integers
    Primitive("absolute", 1, "number", abs, "abs"),
    Primitive("maximum", 2, "number", max, "max", cost=2),  # in kernels, both keep NaN
    Primitive("minimum", 2, "number", min, "min", cost=2),
    Primitive("floor", 1, "number", math.floor, "floor"),
    Primitive("ceil", 1, "number", math.ceil, "ceil"),
    Primitive("trunc", 1, "number", math.trunc, "trunc"),
    Primitive("rint", 1, "number", round, "round"),  # halves go to even
    _function("sqrt", math.sqrt, 8, "0.5 * g / y"),
    _function("rsqrt", lambda a: 1 / math.sqrt(a), 14, "-0.5 * g * y / a"),
    # y may have overflowed where nothing depends on it, as in 1 / (1 + exp(-x)).
    _function("exp", math.exp, 16, "g * y if g else 0"),
    _function("expm1", math.expm1, 18, "g * exp(a)"),
    _function("log", math.log, 22, "g / a"),
    _function("log1p", math.log1p, 28, "g / (1 + a)"),
    _function("tanh", math.tanh, 22, "g * ((1 - y) * (1 + y))"),
    _function("sigmoid", lambda a: (1 + math.tanh(a / 2)) / 2, 22, "g * (y * (1 - y))"),
    _function("erf", math.erf, 28, "1.1283791670955126 * g * exp(-(a * a))"),
    _function("erfc", math.erfc, 36, "-1.1283791670955126 * g * exp(-(a * a))"),
    _function(
        "normal_cdf", lambda a: math.erfc(-a / 2**0.5) / 2, 28, "0.3989422804014327 * g * exp(-0.5 * a * a)"
    ),
    _function("sin", math.sin, 22, "g * cos(a)"),
    _function("cos", math.cos, 22, "-(g * sin(a))"),
    _function("atan", math.atan, 24, "g / (1 + a * a)"),
    _function("asin", math.asin, 26, "g * rsqrt((1 - a) * (1 + a))"),
    _function("acos", math.acos, 26, "-(g * rsqrt((1 - a) * (1 + a)))"),
    Primitive("atan2", 2, "real", math.atan2, "atan2", cost=32, derivatives=_ANGLE),
    _operator("bit_and", "bits", "&", operator.and_),
    _operator("bit_or", "bits", "|", operator.or_),
    _operator("bit_xor", "bits", "^", operator.xor),
    # A count that is negative, or as large as the type's bits, shifts every bit out.
    Primitive("shift_left", 2, "bits", lambda a, n: a << n if 0 <= n < 64 else 0, cost=2),
    Primitive("shift_right", 2, "bits", lambda a, n: a >> (n if 0 <= n < 64 else 64), cost=2),
    Primitive("uniform", 2, "random", _uniform, "uniform", cost=80),
    _operator("less", "compare", "<", operator.lt),
    _operator("less_equal", "compare", "<=", operator.le),
    _operator("greater", "compare", ">", operator.gt),
    _operator("greater_equal", "compare", ">=", operator.ge),
    _operator("equal", "compare", "==", operator.eq),
    _operator("not_equal", "compare", "!=", operator.ne),
    _operator("both", "logic", "&", operator.and_),
    _operator("either", "logic", "|", operator.or_),
    Primitive("logical_not", 1, "logic", operator.not_),
    Primitive("select", 3, "select", lambda test, a, b: a if test else b),
)

PRIMITIVES = {row.name: row for row in _TABLE}
FUNCTIONS = {row.spelling: row for row in _TABLE if row.spelling}
# What each device's `functions` module offers.
DEVICE_NAMES = (*(row.name for row in _TABLE if row.symbol is None), "INF", "NAN", "converter", "int64")
