"""`border` with a subscript that the kernel works out."""

import ast
from typing import TYPE_CHECKING

from opwright_runtime._ir.indices import BORDERS

from ..._model import operations as build
from ..._model.equations import INT64, Apply, ExprNode, PlanValue
from ..._model.syntax import PlanExpr, call, constant
from ..._yaml.problems import Code, suggestion
from .context import Surroundings

if TYPE_CHECKING:
    from .expressions import Expressions


def read_border(expressions: "Expressions", node: ast.Call, place: Surroundings) -> ExprNode:
    """In `constant` mode it is the position itself, and the read is then padded."""
    context, mode = expressions.context, node.args[2]
    position, length = (expressions.integer(arg, place) for arg in node.args[:2])
    if isinstance(mode, ast.Constant):
        if mode.value not in BORDERS:
            hint = suggestion(str(mode.value), BORDERS)
            context.fail(Code.BAD_VALUE, mode, f"no border mode is called {mode.value!r}", hint)
    elif not context.is_plan_time(mode, place):
        context.fail(Code.BAD_CALL, mode, "a border's mode must be text or an attr", 'write "edge"')
    return bordered(position, length, context.plan_code(mode))


def bordered(position: ExprNode, length: ExprNode, mode: ast.expr) -> ExprNode:
    """`mode` is plan code."""
    if isinstance(mode, ast.Constant):
        return _continued(position, length, str(mode.value))
    value, code = position, call("scope.border_mode", mode)
    for name in BORDERS[1:]:
        test = PlanValue(INT64, f"is_{name}", PlanExpr(ast.Compare(code, [ast.Eq()], [constant(name)])))
        value = Apply(INT64, "choose", (test, _continued(position, length, name), value))
    return value


def _continued(position: ExprNode, length: ExprNode, mode: str) -> ExprNode:
    one = build.number(1)
    last = build.apply("subtract", length, one)
    if mode == "constant":
        return position
    if mode == "edge":
        return build.apply("minimum", build.apply("maximum", position, build.number(0)), last)
    if mode == "wrap":
        return build.apply("remainder", position, length)
    mirror = build.apply("add", last, last if mode == "reflect" else length)
    period = mirror if mode == "reflect" else build.apply("add", mirror, one)
    within = build.apply("remainder", position, period)
    return build.apply("minimum", within, build.apply("subtract", mirror, within))
