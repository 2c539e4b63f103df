"""The chain rule for each smooth primitive, and arithmetic on nodes that leaves out trivial steps."""

import ast
from collections.abc import Iterator, Mapping
from functools import cache

from opwright_runtime._ir.primitives import PRIMITIVES

from .._model import operations as build
from .._model.equations import REAL, Apply, ExprNode, NumberLiteral

_RULES = {name: row.derivatives for name, row in PRIMITIVES.items() if row.derivatives} | {"convert": ("g",)}
PIECEWISE = frozenset({"select", "choose", "maximum", "minimum", "absolute"})
DIFFERENTIABLE = frozenset(_RULES) | PIECEWISE

ZERO: ExprNode = build.number(0)
ONE: ExprNode = build.number(1)


def is_number(node: ExprNode, value: float) -> bool:
    return isinstance(node, NumberLiteral) and node.value == value


def _operand_of_minus(node: ExprNode) -> ExprNode | None:
    return node.args[0] if isinstance(node, Apply) and node.operation == "negative" else None


def negative(a: ExprNode) -> ExprNode:
    return _operand_of_minus(a) or build.negative(a)


def plus(a: ExprNode, b: ExprNode) -> ExprNode:
    if isinstance(a, NumberLiteral) and isinstance(b, NumberLiteral):
        return build.number(a.value + b.value)
    if is_number(a, 0) or is_number(b, 0):
        return a if is_number(b, 0) else b
    subtracted = (
        build.number(-b.value) if isinstance(b, NumberLiteral) and b.value < 0 else _operand_of_minus(b)
    )
    return build.apply("subtract", a, subtracted) if subtracted else build.apply("add", a, b)


def minus(a: ExprNode, b: ExprNode) -> ExprNode:
    return plus(a, negative(b))


def times(a: ExprNode, b: ExprNode) -> ExprNode:
    if isinstance(a, NumberLiteral) and isinstance(b, NumberLiteral):
        return build.number(a.value * b.value)
    for factor, other in ((a, b), (b, a)):
        if is_number(factor, 1) or is_number(factor, -1):
            return other if is_number(factor, 1) else negative(other)
    return build.apply("multiply", a, b)


def over(a: ExprNode, b: ExprNode) -> ExprNode:
    if isinstance(a, NumberLiteral) and isinstance(b, NumberLiteral) and b.value:
        return build.number(a.value / b.value)
    return build.apply("divide", a, b)


def factors_of(node: ExprNode) -> Iterator[ExprNode]:
    if isinstance(node, Apply) and node.operation == "multiply" and node.args[0] is not node.args[1]:
        for arg in node.args:
            yield from factors_of(arg)
    else:
        yield node


def as_zero_count(value: ExprNode) -> ExprNode:
    return build.convert(build.apply("equal", value, ZERO), REAL)


def unless_it_is_zero(value: ExprNode) -> ExprNode:
    return build.select(value, value, ONE)


def other_factors(factor: ExprNode, zeros: ExprNode, rest: ExprNode) -> ExprNode:
    """The product of the other factors, from how many of all are zero and the product of the rest."""
    return build.select(
        build.apply("equal", zeros, as_zero_count(factor)), over(rest, unless_it_is_zero(factor)), ZERO
    )


def chain_rule(node: Apply, position: int, g: ExprNode, result: ExprNode | None = None) -> ExprNode:
    """`g` times the derivative of a smooth primitive in one of its arguments. `result` may stand for it."""
    names = {"g": g, "y": result or node, **dict(zip("ab", node.args))}
    return _instantiate(_rule(node.operation, position), names)


@cache
def _rule(operation: str, position: int) -> ast.expr:
    return ast.parse(_RULES[operation][position], mode="eval").body


_OPERATORS = {ast.Add: plus, ast.Sub: minus, ast.Mult: times, ast.Div: over}


def _instantiate(rule: ast.expr, names: Mapping[str, ExprNode]) -> ExprNode:
    match rule:
        case ast.Constant(int() | float() as value):
            return build.number(value)
        case ast.Name(name):
            return names[name]
        case ast.UnaryOp(ast.USub(), operand):
            return negative(_instantiate(operand, names))
        case ast.BinOp(left, operator, right):
            return _OPERATORS[type(operator)](_instantiate(left, names), _instantiate(right, names))
        case ast.IfExp():
            test, then, otherwise = (
                _instantiate(part, names) for part in (rule.test, rule.body, rule.orelse)
            )
            if isinstance(test, NumberLiteral):
                return then if test.value else otherwise
            return build.select(test, then, otherwise)
    assert isinstance(rule, ast.Call)
    return build.apply(ast.unparse(rule.func), *(_instantiate(arg, names) for arg in rule.args))
