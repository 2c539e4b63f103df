"""The operators on the bits of integers. On truth values, `&`, `|`, `^` and `~` are those of logic."""

import ast
from typing import TYPE_CHECKING

from opwright_runtime._dtypes import WIDEST

from ..._model import operations as build
from ..._model.equations import INT64, MASK, Apply, ExprNode, NumberLiteral, PlanValue, Read, Type, promoted
from ..._model.syntax import PlanExpr, call, constant
from ..._yaml.problems import Code
from .context import Context, Surroundings
from .snippets import quote_code

if TYPE_CHECKING:
    from .expressions import Expressions

_ON_BITS: dict[type[ast.AST], str] = {ast.BitAnd: "bit_and", ast.BitOr: "bit_or", ast.BitXor: "bit_xor"}
_ON_TRUTHS: dict[type[ast.AST], str] = {ast.BitAnd: "both", ast.BitOr: "either", ast.BitXor: "not_equal"}
_SHIFTS: dict[type[ast.AST], str] = {ast.LShift: "shift_left", ast.RShift: "shift_right"}
OPERATORS = (*_ON_BITS, *_SHIFTS, ast.Invert)
_BEYOND = 127  # a count that every type holds, and that shifts all its bits out


def read_bits(expressions: "Expressions", node: ast.BinOp | ast.UnaryOp, place: Surroundings) -> ExprNode:
    context, operator = expressions.context, type(node.op)
    sides = [node.operand] if isinstance(node, ast.UnaryOp) else [node.left, node.right]
    values = expressions.values(sides, place)
    for number, (side, value) in enumerate(zip(sides, values)):
        if isinstance(value, PlanValue) and value.type != INT64:
            values[number] = expressions.integer(side, place)
        elif context.may_be_real(value.type):
            power = "write `**` for a power; " if operator is ast.BitXor else ""
            hint = f"{power}for its bits, convert it with `int(...)`, or take the floats out of its dtypes"
            context.fail(Code.WRONG_TYPE, side, f"{quote_code(side)} may be a float, which has no bits", hint)
    if operator is ast.Invert:
        return _inverted(context, values[0])
    if operator in _SHIFTS:
        return _shifted(_SHIFTS[operator], *values)
    if all(value.type == MASK for value in values):
        return build.apply(_ON_TRUTHS[operator], *values)
    return Apply(_keeping_uint64(promoted(*(v.type for v in values))), _ON_BITS[operator], tuple(values))


def _keeping_uint64(type: Type) -> Type:
    """A mask or a size beside a uint64 must not give it a sign, which `>>` would then spread."""
    others = type - INT64
    return others | {WIDEST} if others and others != type else type or INT64


def _shifted(primitive: str, value: ExprNode, count: ExprNode) -> ExprNode:
    """The count does not widen the result, so it is brought into every type's range first."""
    if not (isinstance(count, NumberLiteral) and 0 <= count.value <= _BEYOND):
        whole, beyond = build.convert(count, INT64), build.number(_BEYOND)
        count = build.select(build.between(whole, build.number(0), beyond), whole, beyond)
    return Apply(_keeping_uint64(promoted(value.type)), primitive, (value, count))


def _inverted(context: Context, value: ExprNode) -> ExprNode:
    if value.type == MASK or isinstance(value, Read) and context.is_bool(value.tensor):
        return build.apply("logical_not", value)
    type = _keeping_uint64(promoted(value.type))
    inverted = Apply(type, "bit_xor", (value, build.convert(build.number(-1), type)))
    if not all("bool" in context.dtypes.get(source, ()) for source in type):
        return inverted
    is_bool = PlanExpr(call("scope.are_bools", constant(sorted(type))))
    opposite = build.apply("logical_not", value)
    return Apply(type, "choose", (PlanValue(INT64, "is_bool", is_bool), opposite, inverted))
