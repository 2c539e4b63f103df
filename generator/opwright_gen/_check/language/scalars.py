"""Sums of attrs. The plan works them out in float64, since in float32 `1 - beta` would lose most digits."""

import ast
import copy

from ..._model.equations import REAL, PlanValue
from ..._model.syntax import PlanExpr
from .context import Context, name_for


def attr_sum(context: Context, node: ast.BinOp) -> PlanValue | None:
    """None unless it adds or subtracts only attrs and numbers, and is a float."""
    if not isinstance(node.op, ast.Add | ast.Sub) or not _is_scalar(context, node):
        return None
    if not any(_attr_type(context, part) == "float" for part in ast.walk(node)):
        return None
    in_floats = copy.deepcopy(node)
    for part in ast.walk(in_floats):
        if isinstance(part, ast.Constant) and isinstance(part.value, int):
            part.value = float(part.value)
    return PlanValue(REAL, name_for(node), PlanExpr(context.plan_code(in_floats)))


def _is_scalar(context: Context, node: ast.expr) -> bool:
    """With no division and no fractional power, where Python raises or leaves the real numbers."""
    match node:
        case ast.Constant(int() | float() as number):
            return abs(number) < 2**63
        case ast.UnaryOp(ast.USub(), operand):
            return _is_scalar(context, operand)
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult(), right):
            return _is_scalar(context, left) and _is_scalar(context, right)
        case ast.BinOp(base, ast.Pow(), exponent):
            return _attr_type(context, base) == "float" and _attr_type(context, exponent) == "int"
    return _attr_type(context, node) in ("int", "float")


def _attr_type(context: Context, node: ast.AST) -> str | None:
    is_attr = isinstance(node, ast.Name) and node.id in context.attrs.keys() - context.plan.variables
    return context.attrs[ast.unparse(node)].type if is_attr else None
