"""The values of a one-input elementwise op at its default attrs, for a plot.

It walks the checked equations, so nothing that the spec holds is run.
"""

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from opwright_runtime._ir.primitives import PRIMITIVES

from .._model.equations import Apply, ExprNode, Named, NumberLiteral, PlanValue, Read, in_order
from .._model.spec import Spec
from .._model.syntax import PlanExpr

_FUNCTIONS = {name: row.python for name, row in PRIMITIVES.items()} | {
    "choose": PRIMITIVES["select"].python,
    "stop_gradient": lambda value: value,
}
_COMPARISONS = {ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.Gt: operator.gt}
_COMPARISONS |= {ast.LtE: operator.le, ast.GtE: operator.ge}
_OTHER_INPUT = 0.25  # a slope, say


class _Unknown(Exception):
    """Only running the plan would tell."""


def curve(spec: Spec, points: Sequence[float]) -> list[float] | None:
    """The first output as a function of one input, with NaN where it has no value."""
    signature = spec.signature
    if signature.kind != "compute" or not signature.inputs:
        return None
    roles = signature.gradient.inputs if signature.gradient else ()
    # A gradient is drawn against its forward value, for an incoming gradient of 1.
    fixed = {tensor.name: 1.0 for tensor, role in zip(signature.inputs, roles) if role.startswith("grad(")}
    varied = next((t.name for t in signature.inputs if t.name not in fixed), signature.inputs[0].name)
    known = {t.name: [fixed.get(t.name, _OTHER_INPUT)] * len(points) for t in signature.inputs} | {
        varied: list(points)
    }
    assert spec.plan is not None
    attrs = {attr.name: attr.default for attr in signature.attrs if attr.name not in spec.plan.variables}
    values: dict[ExprNode, list[Any]] = {}
    try:
        for equation in spec.equations:
            for node in in_order(equation.value):
                values[node] = _values(node, values, known, attrs, len(points))
            known[equation.target] = values[equation.value]
            if equation.target == signature.outputs[0].name:
                break
    except _Unknown:
        return None
    return list(map(float, known[signature.outputs[0].name]))


def _values(
    node: ExprNode,
    values: Mapping[ExprNode, list[Any]],
    known: Mapping[str, list[Any]],
    attrs: Mapping[str, Any],
    count: int,
) -> list[Any]:
    match node:
        case NumberLiteral():
            return [node.value] * count
        case PlanValue(code=PlanExpr(tree)):
            value = _setting(tree, attrs)
            if isinstance(value, int | float):
                return [value] * count
        case Read() if node.tensor in known:
            return known[node.tensor]
        case Named():
            return values[node.value]
        case Apply():
            convert = float if "real" in node.type else int
            function = convert if node.operation == "convert" else _FUNCTIONS[node.operation]
            return [_evaluate(function, args) for args in zip(*(values[arg] for arg in node.args))]
    raise _Unknown


def _evaluate(function: Callable[..., Any], args: Sequence[Any]) -> float:
    try:
        result = function(*args)
        return result if isinstance(result, int) and abs(result) < 2**63 else float(result)
    except TypeError:  # the bits of an input, which is drawn as real numbers
        raise _Unknown from None
    except (ArithmeticError, ValueError):
        return math.nan


def _setting(node: ast.expr, attrs: Mapping[str, Any]) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name) if name in attrs:
            return attrs[name]
        case ast.Call(ast.Attribute(attr="bool"), [test]):
            return bool(_setting(test, attrs))
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            a, b = _setting(left, attrs), _setting(right, attrs)
            if isinstance(a, int | float) and isinstance(b, int | float):
                return a + b if isinstance(sign, ast.Add) else a - b
        case ast.Compare(left, [comparison], [right]) if type(comparison) in _COMPARISONS:
            sides = _setting(left, attrs), _setting(right, attrs)
            if isinstance(sides[0], str) == isinstance(sides[1], str) and all(
                isinstance(s, str | int | float) for s in sides
            ):
                return _COMPARISONS[type(comparison)](*sides)
    raise _Unknown
