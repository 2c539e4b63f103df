"""Masks and biases on several indices are worked out in 32 bits where the plan finds that safe."""

from dataclasses import replace

from opwright_runtime._dtypes import POSITION
from opwright_runtime._ir.primitives import PRIMITIVES

from ..._model import operations as build
from ..._model.equations import (
    INT64,
    MASK,
    SMALL,
    Apply,
    Equation,
    ExprNode,
    IndexValue,
    Named,
    NumberLiteral,
    PlanValue,
    rewritten,
)
from ..._model.narrowing import flag_of

_SUMS = ("add", "subtract", "negative", "absolute", "minimum", "maximum")
_MOST_TERMS, _LARGEST = 16, 2**26
_NARROW = frozenset({POSITION})


def with_narrow_positions(equation: Equation) -> Equation:
    return replace(equation, value=rewritten(equation.value, _changed))


def _changed(node: ExprNode) -> ExprNode:
    if not isinstance(node, Apply) or len(node.indices) < 2:
        return node
    if node.operation == "both" and (flag := flag_of(node.args[0])) is not None:
        return Apply(
            MASK, "choose", (flag, node.args[1], build.apply("less", build.number(1), build.number(0)))
        )
    row = PRIMITIVES.get(node.operation)
    if row is not None and row.kind == "compare" and sum(map(_terms, node.args)) <= _MOST_TERMS:
        return replace(node, args=tuple(map(_narrowed, node.args)))
    if not node.type.isdisjoint({"real", "T"}):
        fits = (len(arg.indices) > 1 and _terms(arg) <= _MOST_TERMS for arg in node.args)
        return node.with_children(
            [_narrowed(arg) if it_fits else arg for arg, it_fits in zip(node.args, fits)]
        )
    return node


def _terms(node: ExprNode) -> int:
    """How many indices and integers it sums. More than are allowed, if it does anything else."""
    match node:
        case Named(value=value):
            return _terms(value)
        case NumberLiteral(type=type, value=number) if type in (SMALL, INT64) and abs(number) < _LARGEST:
            return 1
        case IndexValue() | PlanValue() if node.type == INT64:
            return 1
        case Apply(operation=name, args=args) if name in _SUMS and node.type == INT64:
            return sum(map(_terms, args))
    return _MOST_TERMS + 1


def _narrowed(node: ExprNode) -> ExprNode:
    if isinstance(node, Named | Apply):
        return replace(node.with_children([_narrowed(child) for child in node.children]), type=_NARROW)
    return build.convert(node, _NARROW)
