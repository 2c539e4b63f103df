"""Subscripts as values."""

import ast

from .._model import operations as build
from .._model.equations import INT64, AffineSubscript, ExprNode, IndexValue, PlanValue, variable
from .._model.syntax import PlanExpr, names_in

_OPERATORS: dict[type[ast.AST], str] = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply"}


def as_value(subscript: AffineSubscript) -> ExprNode:
    """An affine subscript of a single axis as a number that the kernel works out."""
    indices = {variable(index): index for index in subscript.indices}

    def build_node(code: ast.expr) -> ExprNode:
        match code:
            case ast.Constant(int() as value):
                return build.number(value)
            case ast.Name(name) if name in indices:
                return IndexValue(INT64, (indices[name],))
        if names_in(code).isdisjoint(indices):
            return PlanValue(INT64, code.id if isinstance(code, ast.Name) else "shift", PlanExpr(code))
        if isinstance(code, ast.UnaryOp):
            return build.negative(build_node(code.operand))
        assert isinstance(code, ast.BinOp)
        return build.apply(_OPERATORS[type(code.op)], build_node(code.left), build_node(code.right))

    return build_node(subscript.code.tree)
