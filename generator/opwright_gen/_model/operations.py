"""Building typed nodes: the primitives, and the functions that are written in terms of them."""

import math
from collections.abc import Callable
from functools import reduce

from opwright_runtime._ir.primitives import PRIMITIVES

from .equations import INT64, MASK, REAL, SMALL, Apply, ExprNode, NumberLiteral, PlanValue, Type, promoted
from .syntax import PlanExpr, call, constant

_MAX_UNROLLED_POWER = 8


def number(value: int | float) -> NumberLiteral:
    if isinstance(value, int) and abs(value) < 2**63:
        return NumberLiteral(SMALL if 0 <= value <= 127 else INT64, int(value))
    return NumberLiteral(REAL, float(value) if abs(value) < 1e308 else _huge(value))


def _huge(value: int | float) -> float:
    return value if isinstance(value, float) else math.inf if value > 0 else -math.inf


def truth(value: ExprNode) -> ExprNode:
    return value if value.type == MASK else apply("not_equal", value, number(0))


def convert(value: ExprNode, type: Type) -> ExprNode:
    return Apply(type, "convert", (value,))


def apply(primitive: str, *args: ExprNode) -> ExprNode:
    kind = PRIMITIVES[primitive].kind
    if kind == "logic":
        return Apply(MASK, primitive, tuple(map(truth, args)))
    type = (
        {"real": REAL, "random": REAL, "compare": MASK}.get(kind)
        or promoted(*(arg.type for arg in args))
        or INT64
    )
    return Apply(type, primitive, args)


def select(test: ExprNode, then: ExprNode, otherwise: ExprNode) -> ExprNode:
    return Apply(promoted(then.type, otherwise.type), "select", (truth(test), then, otherwise))


def negative(value: ExprNode) -> ExprNode:
    return number(-value.value) if isinstance(value, NumberLiteral) else apply("negative", value)


def power(base: ExprNode, exponent: ExprNode) -> ExprNode:
    if not (isinstance(exponent, NumberLiteral) and exponent.value in range(2, _MAX_UNROLLED_POWER + 1)):
        return apply("power", base, exponent)
    count = int(exponent.value)
    if exponent.type == REAL:
        base = convert(base, REAL)
    half = base if count < 4 else power(base, number(count // 2))
    square = apply("multiply", half, half)
    return apply("multiply", square, base) if count % 2 else square


def constant_power(base: int, exponent: int) -> NumberLiteral:
    try:
        real = math.pow(base, exponent)
    except (OverflowError, ValueError):
        return number(-math.inf if base < 0 and exponent % 2 else math.inf)
    return number(base**exponent if 0 <= exponent < 64 and abs(real) < 2**64 else real)


def conjunction(tests: list[ExprNode]) -> ExprNode:
    return reduce(lambda left, right: apply("both", left, right), map(truth, tests))


def is_finite(value: ExprNode) -> ExprNode:
    return apply("less", apply("absolute", value), number(math.inf))


def between(value: ExprNode, low: ExprNode, high: ExprNode) -> ExprNode:
    """low <= value < high."""
    return conjunction([apply("greater_equal", value, low), apply("less", value, high)])


def _wrap(index: ExprNode, length: ExprNode) -> ExprNode:
    # An index below -length stays as it is, so that the error shows what was given.
    counts_back = conjunction(
        [apply("less", index, number(0)), apply("greater_equal", index, negative(length))]
    )
    return select(counts_back, apply("add", index, length), index)


def _rescale(squares: ExprNode) -> ExprNode:
    def power_of_two(name: str, exponent: int) -> ExprNode:
        return PlanValue(REAL, name, PlanExpr(call("scope.power_of_two", constant(exponent))))

    too_large = apply("greater", squares, power_of_two("largest_square", 100))
    too_small = apply("less", squares, power_of_two("least_square", -100))
    return select(
        too_large, power_of_two("shrink", -70), select(too_small, power_of_two("grow", 90), number(1))
    )


# Each with its number of arguments.
COMPOSED: dict[str, tuple[int, Callable[..., ExprNode]]] = {
    "clip": (3, lambda x, low, high: apply("minimum", apply("maximum", x, low), high)),
    "pow": (2, power),
    "isnan": (1, lambda x: apply("not_equal", x, x)),
    "isinf": (1, lambda x: apply("equal", apply("absolute", x), number(math.inf))),
    "float": (1, lambda x: convert(x, REAL)),
    "int": (1, lambda x: convert(x, INT64)),
    "rescale": (1, _rescale),
    "stop_gradient": (1, lambda x: Apply(x.type, "stop_gradient", (x,))),
    "wrap": (2, _wrap),
}
