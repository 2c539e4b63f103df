"""Subscripts as values, and reads whose subscripts the kernel works out, for a scatter to reverse."""

import ast
from dataclasses import replace

from .._check.language.borders import bordered
from .._check.language.context import Context
from .._model import operations as build
from .._model.equations import (
    INT64,
    REAL,
    AffineSubscript,
    Check,
    ExprNode,
    IndexValue,
    PlanValue,
    Read,
    variable,
)
from .._model.syntax import PlanExpr, names_in

_OPERATORS: dict[type[ast.AST], str] = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply"}


def as_value(subscript: AffineSubscript) -> ExprNode:
    """A subscript of a single axis as a number that the kernel works out."""
    indices = {variable(index): index for index in subscript.indices}

    def build_node(code: ast.expr) -> ExprNode:
        match code:
            case ast.Constant(int() as value):
                return build.number(value)
            case ast.Name(name) if name in indices:
                return IndexValue(INT64, (indices[name],))
            case ast.Call(function, [position, length, mode]) if ast.unparse(function) == "scope.border":
                return bordered(build.convert(build_node(position), INT64), build_node(length), mode)
        if names_in(code).isdisjoint(indices):
            return PlanValue(INT64, code.id if isinstance(code, ast.Name) else "shift", PlanExpr(code))
        if isinstance(code, ast.UnaryOp):
            return build.negative(build_node(code.operand))
        assert isinstance(code, ast.BinOp)
        return build.apply(_OPERATORS[type(code.op)], build_node(code.left), build_node(code.right))

    return build_node(subscript.code.tree)


def without_edges(context: Context, read: Read) -> ExprNode:
    """A padded or continued read as a lookup. One that moves on a group stays as it is."""
    axes, subscripts, tests = context.readable[read.tensor].axes, list(read.subscripts), list[ExprNode]()
    for number, (axis, part) in enumerate(zip(axes, subscripts)):
        if isinstance(part, AffineSubscript) and not part.bare:
            if context.is_group(axis) or any(context.is_group(index.axis) for index in part.indices):
                return read
            subscripts[number], is_inside = where_inside(context, read.tensor, axis, as_value(part))
            tests.append(is_inside)
    inner = replace(read, subscripts=tuple(subscripts), outside=None, copies=False)
    return build.select(build.conjunction(tests), inner, _outside(context, read)) if tests else inner


def where_inside(
    context: Context, tensor: str, axis: str | int, position: ExprNode
) -> tuple[Check, ExprNode]:
    """A subscript that never fails, and the test of whether it is the position."""
    position, extent = build.convert(position, INT64), context.extent(axis)
    is_inside = build.between(position, build.number(0), extent)
    return Check(INT64, position, extent, is_inside, tensor), is_inside


def _outside(context: Context, read: Read) -> ExprNode:
    if isinstance(read.outside, str):
        return Read(context.readable[read.outside].type, read.outside, ())
    return build.number(0) if read.outside is None else PlanValue(REAL, "outside", read.outside)
