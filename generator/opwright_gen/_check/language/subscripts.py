"""Subscripts: worked out by the plan where they are affine, and else computed and checked by the kernel."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from ..._exits import counted
from ..._model.equations import INT64, AffineSubscript, Check, ExprNode, Index, Measure, PlanValue, Read
from ..._model.syntax import PlanExpr, call
from ..._yaml.problems import Code, suggestion
from .context import Abandoned, Context, Surroundings
from .snippets import quote_code

if TYPE_CHECKING:
    from .expressions import Expressions

_MAPS = {"place": 2, "border": 3}


def parts_of(node: ast.Subscript) -> list[ast.expr]:
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]


def read_subscript(expressions: "Expressions", node: ast.Subscript, place: Surroundings) -> Read:
    context, name = expressions.context, ast.unparse(node.value)
    tensor, parts = context.readable.get(name), parts_of(node)
    if name in context.failed:
        raise Abandoned
    if tensor is None:
        if name in context.plan.names:
            hint = "give it named axes, under `inputs` or `tables`"
            context.fail(Code.BAD_SUBSCRIPT, node.value, f"`{name}` cannot be subscripted by an index", hint)
        if isinstance(node.value, ast.Subscript):
            hint = "write `x[i, j]`; a list is one tensor, its members end to end"
            context.fail(Code.BAD_SUBSCRIPT, node, "subscripts go in one pair of brackets", hint)
        if name in context.constants:
            hint = f"write `{name}` alone, or give it subscripts where it is defined"
            context.fail(Code.BAD_SUBSCRIPT, node, f"`{name}` has no axes", hint)
        context.refuse_if_pending(node.value)
        message = f"unknown name {quote_code(node.value)}"
        context.fail(Code.UNKNOWN_NAME, node.value, message, suggestion(name, context.readable))
    if tensor.axes == ("*",):
        hint = f'write `{name}` alone, or declare its axes: "T[*B, K]"'
        context.fail(Code.BAD_SUBSCRIPT, node, f"`{name}` is elementwise, so it takes no subscripts", hint)
    if len(parts) != len(tensor.axes):
        message = f"`{name}` takes {counted(len(tensor.axes), 'subscript')}, not {len(parts)}"
        context.fail(
            Code.BAD_SUBSCRIPT, node, message, f"its axes are {', '.join(map(str, tensor.axes)) or 'none'}"
        )
    subscripts = tuple(
        _subscript(expressions, name, number, axis, part, place)
        for number, (axis, part) in enumerate(zip(tensor.axes, parts))
    )
    read = Read(tensor.type, name, subscripts, is_list=tensor.is_list)
    _check_pieces(context, node, read, place)
    return read


def read_padded(expressions: "Expressions", node: ast.Call, place: Surroundings) -> Read:
    context, (load, outside) = expressions.context, node.args
    read = (
        read_subscript(expressions, load, replace(place, guard=None))
        if isinstance(load, ast.Subscript)
        else None
    )
    tensor = context.tensors.get(ast.unparse(outside))
    is_scalar = tensor is not None and tensor.dims == ()
    if read is None or read.children or not (is_scalar or _is_constant(context, outside, place)):
        message = "`padded` takes a load with affine subscripts, and a number, a plan value or a scalar input"
        context.fail(Code.BAD_CALL, node, message, "write `padded(x[p - lo], 0)`")
    read = replace(read, outside=tensor.name if tensor else PlanExpr(context.plan_code(outside)))
    _check_pieces(context, node, read, place)
    return read


def tap_of(context: Context, node: ast.Call, place: Surroundings) -> Index:
    window = place.window
    if window is None or [place.indices.get(ast.unparse(arg)) for arg in node.args] != [window.cell]:
        context.fail(Code.BAD_CALL, node, "`tap` takes a window's cell", "write `tap(s)`, for s in window(p)")
    return window.tap


def _is_constant(context: Context, node: ast.expr, place: Surroundings) -> bool:
    return ast.unparse(node).lstrip("-") in ("inf", "nan") or context.is_plan_time(node, place)


def _check_pieces(context: Context, node: ast.expr, read: Read, place: Surroundings) -> None:
    mapped = [
        p
        for p in read.subscripts
        if isinstance(p, AffineSubscript) and (p.is_mapped or read.outside is not None)
    ]
    if any(len(part.indices) > 1 or (part.indices & place.reduced and not part.bare) for part in mapped):
        message = "here a subscript can use only one index, from the left side"
        context.fail(Code.BAD_SUBSCRIPT, node, message, "name the padded tensor in an equation of its own")
    if read.is_list and (
        place.reduced or not all(isinstance(p, AffineSubscript) and p.bare for p in read.subscripts)
    ):
        message = f"the list `{read.tensor}` takes only plain indices from the left side"
        context.fail(Code.BAD_SUBSCRIPT, node, message, "name the joined tensor in an equation of its own")


def _subscript(
    expressions: "Expressions", tensor: str, number: int, axis: str | int, node: ast.expr, place: Surroundings
) -> AffineSubscript | ExprNode:
    context = expressions.context
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(int(back))) if back and not context.is_group(axis):
            length = ast.Name(axis) if isinstance(axis, str) else ast.Constant(axis)
            node = ast.fix_missing_locations(
                ast.copy_location(ast.BinOp(length, ast.Sub(), node.operand), node)
            )
    index = place.indices.get(node.id) if isinstance(node, ast.Name) else None
    if index is not None and index.axis == axis:
        return AffineSubscript.of(index)
    own = [other for other in place.indices.values() if other.axis == axis]
    if index is not None and own and place.guard is None and index.axis not in context.plan.variables:
        spelt = next(name for name, other in place.indices.items() if other == own[0])
        message = f"`{ast.unparse(node)}` runs over {index.axis}, but this axis of `{tensor}` is {axis}"
        context.fail(Code.BAD_SUBSCRIPT, node, message, f"did you mean `{spelt}`?")
    affine = _affine(context, node, place)
    if affine is not None and all(context.is_group(i.axis) == context.is_group(axis) for i in affine.indices):
        # Under a condition the plan cannot tell which subscripts are reached, so the kernel checks them.
        needs_plan = context.is_group(axis) or any(isinstance(part, ast.Call) for part in ast.walk(node))
        if place.guard is None or needs_plan:
            return affine
    length_code: PlanExpr | Measure = Measure("extent", tensor, number)
    if any(equation.target == tensor for equation in context.equations):
        # A gradient may check this subscript without ever computing the tensor.
        length_code = context.length(axis)
    extent = PlanValue(INT64, f"{tensor}_length", length_code)
    return Check(INT64, expressions.integer(node, place), extent, place.guard, tensor)


def _affine(context: Context, node: ast.expr, place: Surroundings) -> AffineSubscript | None:
    if context.is_plan_time(node, place):
        parts = list(ast.walk(node))
        names = [context.attrs.get(part.id) for part in parts if isinstance(part, ast.Name)]
        literals = [part.value for part in parts if isinstance(part, ast.Constant)]
        if any(attr and attr.type == "float" for attr in names) or any(type(v) is not int for v in literals):
            return None
        if any(isinstance(part, ast.Div | ast.Slice) for part in parts):
            return None
        return AffineSubscript(PlanExpr(context.plan_code(node)), frozenset())
    match node:
        case ast.Name(name) if name in place.indices:
            return replace(AffineSubscript.of(place.indices[name]), bare=None)
        case ast.Call(ast.Name("tap")):
            return replace(AffineSubscript.of(tap_of(context, node, place)), bare=None)
        case ast.Call(ast.Name(name), [first, *rest], []) if _MAPS.get(name) == len(rest) + 1:
            inner = _affine(context, first, place)
            if inner is None or not all(context.is_plan_time(arg, place) for arg in rest):
                hint = "give it an affine subscript, and then plan values"
                context.fail(Code.BAD_CALL, node, f"the plan cannot work out this `{name}`", hint)
            code = PlanExpr(call(f"scope.{name}", inner.code.tree, *map(context.plan_code, rest)))
            return AffineSubscript(code, inner.indices, is_mapped=inner.is_mapped or name == "border")
        case ast.UnaryOp(ast.USub(), operand):
            inner = _affine(context, operand, place)
            return inner and replace(inner, code=PlanExpr(ast.UnaryOp(ast.USub(), inner.code.tree)))
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() as operator, right):
            a, b = _affine(context, left, place), _affine(context, right, place)
            if a and b and not (isinstance(operator, ast.Mult) and a.indices and b.indices):
                code = PlanExpr(ast.BinOp(a.code.tree, operator, b.code.tree))
                return AffineSubscript(code, a.indices | b.indices, is_mapped=a.is_mapped or b.is_mapped)
    return None
