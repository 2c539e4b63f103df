"""Conditionals, `and` and `or`. What depends only on attrs and plan variables is left to the plan."""

import ast
from typing import TYPE_CHECKING

from ..._model import operations as build
from ..._model.equations import INT64, MASK, REAL, Apply, ExprNode, PlanValue, promoted
from ..._model.syntax import PlanExpr, call
from ..._yaml.problems import Code, suggestion
from .context import Abandoned, Context, Surroundings, name_for
from .integers import is_integer

if TYPE_CHECKING:
    from .expressions import Expressions


def read_conditional(expressions: "Expressions", node: ast.IfExp, place: Surroundings) -> ExprNode:
    try:
        test = _test(expressions, node.test, place)
    except Abandoned:
        expressions.values([node.body, node.orelse], place)
        raise
    holds = build.truth(test)
    places = expressions.within(place, holds), expressions.within(place, build.apply("logical_not", holds))
    then, otherwise = expressions.each(list(zip((node.body, node.orelse), places)))
    if expressions.context.is_plan_time(node.test, place):
        return Apply(promoted(then.type, otherwise.type), "choose", (test, then, otherwise))
    return build.select(holds, then, otherwise)


def read_logic(
    expressions: "Expressions", node: ast.BoolOp, place: Surroundings, as_test: bool = False
) -> ExprNode:
    """As in Python, its value is the operand that settles it. A test needs only that one's truth."""
    context, is_and = expressions.context, isinstance(node.op, ast.And)
    as_test = as_test or context.is_bool(context.target) or _is_truth(context, node)
    if not as_test and context.is_plan_time(node, place):
        return context.plan_value(node, INT64 if is_integer(node, context.plan.integers) else REAL)
    operands: list[ExprNode] = []
    truth: ExprNode | None = None
    for part in node.values:
        # A later part counts only where the earlier ones leave the answer open.
        open_ = truth if is_and or truth is None else build.apply("logical_not", truth)
        within = place if open_ is None else expressions.within(place, open_)
        operands.append(_test(expressions, part, within) if as_test else expressions.value(part, within))
        test = build.truth(operands[-1])
        truth = test if truth is None else build.apply("both" if is_and else "either", truth, test)
    assert truth is not None
    if as_test or all(operand.type == MASK for operand in operands):
        return truth
    value = operands.pop()
    for operand in reversed(operands):
        value = build.select(operand, value, operand) if is_and else build.select(operand, operand, value)
    return value


def _is_truth(context: Context, node: ast.expr) -> bool:
    match node:
        case ast.BoolOp(values=parts):
            return all(_is_truth(context, part) for part in parts)
        case ast.Name(name) | ast.Subscript(ast.Name(name)):
            return context.is_bool(name)
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Call(ast.Name("isnan" | "isinf")):
            return True
    return False


def _test(expressions: "Expressions", node: ast.expr, place: Surroundings) -> ExprNode:
    context = expressions.context
    if context.is_plan_time(node, place):
        _check_choices(context, node)
        return PlanValue(INT64, name_for(node), PlanExpr(call("helpers.bool", context.plan_code(node))))
    if isinstance(node, ast.BoolOp):
        return read_logic(expressions, node, place, as_test=True)
    return expressions.value(node, place)


def _check_choices(context: Context, test: ast.expr) -> None:
    for node in ast.walk(test):
        match node:
            case ast.Compare(ast.Name(name), [_], [right]) if name not in context.plan.variables:
                attr = context.attrs.get(name)
                texts = [part for part in ast.walk(right) if isinstance(part, ast.Constant)]
                for text in texts if attr and attr.type == "string" and attr.choices else ():
                    if attr and text.value is not None and text.value not in attr.choices:
                        hint = suggestion(str(text.value), attr.choices)
                        context.fail(Code.BAD_VALUE, text, f"`{name}` is never {text.value!r}", hint)
