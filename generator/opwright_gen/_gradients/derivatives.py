"""The chain rule for each smooth primitive, and arithmetic on nodes that leaves out trivial steps."""

import ast
from collections.abc import Mapping
from functools import cache

from opwright_runtime._ir.primitives import PRIMITIVES

from .._model import operations as build
from .._model.equations import Apply, Constant, Node

_RULES = {name: row.derivatives for name, row in PRIMITIVES.items() if row.derivatives} | {"convert": ("g",)}
PIECEWISE = frozenset({"select", "choose", "maximum", "minimum", "absolute"})
SLOPED = frozenset(_RULES) | PIECEWISE

ZERO: Node = build.number(0)
ONE: Node = build.number(1)


def is_number(node: Node, value: float) -> bool:
    return isinstance(node, Constant) and node.value == value


def _negated(node: Node) -> Node | None:
    return node.args[0] if isinstance(node, Apply) and node.operation == "negative" else None


def negative(a: Node) -> Node:
    return _negated(a) or build.negative(a)


def plus(a: Node, b: Node) -> Node:
    if isinstance(a, Constant) and isinstance(b, Constant):
        return build.number(a.value + b.value)
    if is_number(a, 0) or is_number(b, 0):
        return a if is_number(b, 0) else b
    subtracted = build.number(-b.value) if isinstance(b, Constant) and b.value < 0 else _negated(b)
    return build.apply("subtract", a, subtracted) if subtracted else build.apply("add", a, b)


def minus(a: Node, b: Node) -> Node:
    return plus(a, negative(b))


def times(a: Node, b: Node) -> Node:
    if isinstance(a, Constant) and isinstance(b, Constant):
        return build.number(a.value * b.value)
    for factor, other in ((a, b), (b, a)):
        if is_number(factor, 1) or is_number(factor, -1):
            return other if is_number(factor, 1) else negative(other)
    return build.apply("multiply", a, b)


def over(a: Node, b: Node) -> Node:
    if isinstance(a, Constant) and isinstance(b, Constant) and b.value:
        return build.number(a.value / b.value)
    return build.apply("divide", a, b)


def chained(node: Apply, position: int, g: Node) -> Node:
    """`g` times the slope of a smooth primitive in one of its arguments."""
    names = {"g": g, "y": node, **dict(zip("ab", node.args))}
    return _built(_rule(node.operation, position), names)


@cache
def _rule(operation: str, position: int) -> ast.expr:
    return ast.parse(_RULES[operation][position], mode="eval").body


_OPERATORS = {ast.Add: plus, ast.Sub: minus, ast.Mult: times, ast.Div: over}


def _built(rule: ast.expr, names: Mapping[str, Node]) -> Node:
    match rule:
        case ast.Constant(int() | float() as value):
            return build.number(value)
        case ast.Name(name):
            return names[name]
        case ast.UnaryOp(ast.USub(), operand):
            return negative(_built(operand, names))
        case ast.BinOp(left, operator, right):
            return _OPERATORS[type(operator)](_built(left, names), _built(right, names))
        case ast.IfExp():
            test, then, otherwise = (_built(part, names) for part in (rule.test, rule.body, rule.orelse))
            if isinstance(test, Constant):
                return then if test.value else otherwise
            return build.select(test, then, otherwise)
    assert isinstance(rule, ast.Call)
    return build.apply(ast.unparse(rule.func), *(_built(arg, names) for arg in rule.args))
