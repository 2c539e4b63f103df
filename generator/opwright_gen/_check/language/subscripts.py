"""Subscripts: worked out by the plan where they are affine, and else computed and checked by the kernel."""

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from ..._exits import counted
from ..._model import operations as build
from ..._model.equations import (
    ENDLESS,
    INT64,
    AffineSubscript,
    Apply,
    Check,
    ExprNode,
    Index,
    Measure,
    PlanValue,
    Read,
    promoted,
)
from ..._model.syntax import PlanExpr, call, joined
from ..._yaml.problems import Code, suggestion
from .context import Abandoned, Context, Surroundings
from .planned import declare_planned
from .recurrences import read_step
from .snippets import quote_code
from .written import literal, parts_of, placed

if TYPE_CHECKING:
    from .expressions import Expressions

_MAPS = {"place": 2, "border": 3}


def read_subscript(
    expressions: "Expressions", node: ast.Subscript, place: Surroundings, outside: ast.expr | None = None
) -> ExprNode:
    context, name = expressions.context, ast.unparse(node.value)
    declare_planned(context, name, parts_of(node), place)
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
    if name in context.pending and not (place.recurrence and name in place.recurrence.positions):
        context.refuse_if_pending(node.value)
    if len(parts) != len(tensor.axes):
        message = f"`{name}` takes {counted(len(tensor.axes), 'subscript')}, not {len(parts)}"
        context.fail(
            Code.BAD_SUBSCRIPT, node, message, f"its axes are {', '.join(map(str, tensor.axes)) or 'none'}"
        )
    return _Load(expressions, node, place, outside).value()


class _Load:
    """A read whose tensor and number of subscripts are right. `outside` is the value that `padded` gives."""

    def __init__(
        self, expressions: "Expressions", node: ast.Subscript, place: Surroundings, outside: ast.expr | None
    ) -> None:
        self._expressions, self._context, self._node = expressions, expressions.context, node
        self._name, self._place, self._outside = ast.unparse(node.value), place, outside
        self._tensor = self._context.readable[self._name]
        self._parts = [self._from_the_end(*pair) for pair in zip(self._tensor.axes, parts_of(node))]
        self._is_member = place.recurrence is not None and self._name in place.recurrence.positions
        self._settled: dict[int, AffineSubscript] = {}  # padded subscripts with no index, known to be inside

    def value(self) -> ExprNode:
        context, place, outside = self._context, self._place, self._outside
        step = place.recurrence.positions.get(self._name) if place.recurrence else None
        tests: list[ast.expr] = []
        for number, (axis, part) in enumerate(zip(self._tensor.axes, self._parts) if outside else ()):
            affine = None if number == step or context.is_group(axis) else _affine(context, part, place)
            if affine is not None and not affine.indices and not affine.is_mapped:
                self._settled[number] = affine
                ends = [affine.code.tree, context.length(axis).tree]
                tests.append(ast.Compare(ast.Constant(0), [ast.LtE(), ast.Lt()], ends))
        if outside is None or not tests:
            return self._read()
        is_inside = PlanValue(INT64, f"is_in_{self._name}", PlanExpr(joined(ast.And(), tests)))
        beyond = self._expressions.within(place, build.apply("logical_not", is_inside))
        self._place = self._expressions.within(place, build.apply("not_equal", is_inside, build.number(0)))
        found = self._read(), self._expressions.value(outside, beyond)
        return Apply(promoted(*(each.type for each in found)) or INT64, "choose", (is_inside, *found))

    def _read(self) -> ExprNode:
        moving = [part for number, part in enumerate(self._parts) if number not in self._settled]
        if self._settled and all(self._is_own_index(self._parts.index(part)) for part in moving):
            self._outside = None
        is_continued = self._outside is not None or any(map(_has_border, self._parts))
        planned = self._planned() if is_continued and not self._is_member else None
        value = planned or self._computed()
        if self._tensor.is_list and not (
            isinstance(value, Read)
            and not (self._place.reduced or self._place.step)
            and all(isinstance(part, AffineSubscript) and part.bare for part in value.subscripts)
        ):
            message = f"the list `{self._name}` takes only plain indices from the left side"
            hint = "name the joined tensor in an equation of its own"
            self._context.fail(Code.BAD_SUBSCRIPT, self._node, message, hint)
        return value

    def _from_the_end(self, axis: str | int, part: ast.expr) -> ast.expr:
        if (literal(part) or 0) >= 0 or self._context.is_group(axis):
            return part
        length = ast.Name(axis, ast.Load()) if isinstance(axis, str) else ast.Constant(axis)
        return placed(ast.BinOp(length, ast.Sub(), ast.Constant(-(literal(part) or 0))), part)

    def _planned(self) -> Read | None:
        """Where the plan can tell which positions lie outside. It cuts loops there, or pads a copy."""
        context, outside, place = self._context, self._outside, self._place
        tensor = None if outside is None else context.tensors.get(ast.unparse(outside))
        is_scalar = tensor is not None and tensor.dims == ()
        if not (outside is None or is_scalar or _is_constant(context, outside, place)):
            return None
        unguarded = place if outside is None else replace(place, guard=None)
        subscripts = [self._subscript(number, unguarded) for number in range(len(self._parts))]
        uncut, copies = {*place.reduced, place.step}, False
        for part, subscript in zip(self._parts, subscripts):
            if isinstance(subscript, ExprNode):
                if outside is not None or _has_border(part):
                    return None
            elif not subscript.bare and (outside is not None or subscript.is_mapped):
                is_cut = len(subscript.indices) <= 1 and subscript.indices.isdisjoint(uncut)
                if not is_cut and subscript.is_mapped and not _is_whole_border(part):
                    return None
                copies |= not is_cut
        if copies and not all(isinstance(each, AffineSubscript) for each in subscripts):
            return None
        if copies and any(_has_border(part) and not _is_whole_border(part) for part in self._parts):
            return None
        fill = None if outside is None else tensor.name if tensor else PlanExpr(context.plan_code(outside))
        return Read(
            self._tensor.type, self._name, tuple(subscripts), fill, self._tensor.is_list, copies=copies
        )

    def _computed(self) -> ExprNode:
        expressions, place = self._expressions, self._place
        subscripts: dict[int, AffineSubscript | ExprNode] = {}
        earlier, tests = None, list[ExprNode]()
        if self._is_member:
            assert place.recurrence is not None and place.step is not None
            step, earlier, exists = read_step(expressions, self._node, place, self._outside is not None)
            subscripts[place.recurrence.positions[self._name]] = step or AffineSubscript.of(place.step)
            tests += [exists] if exists else []
        for number, part in enumerate(self._parts):
            is_inside = number in self._settled or self._is_own_index(number)
            if number in subscripts:
                continue
            if is_inside or not (self._outside or _has_border(part)):
                subscripts[number] = self._subscript(number, place)
                continue
            position, extent = expressions.integer(part, place), self._extent(number)
            if self._outside is None and not _may_leave(part):
                subscripts[number] = Check(INT64, position, extent, place.guard, self._name)
                continue
            tests.append(build.between(position, build.number(0), extent))
            subscripts[number] = Check(INT64, position, extent, tests[-1], self._name)
        ordered = tuple(subscripts[number] for number in range(len(subscripts)))
        read = Read(self._tensor.type, self._name, ordered, is_list=self._tensor.is_list, earlier=earlier)
        if not tests:
            return read
        exists = build.conjunction(tests)
        beyond = expressions.within(place, build.apply("logical_not", exists))
        fill = build.number(0) if self._outside is None else expressions.value(self._outside, beyond)
        value = build.select(exists, read, fill)
        # A product then has plain factors, and runs in register tiles.
        is_factor = earlier is not None and place.reduced and not read.children
        is_factor = is_factor and all(index.axis != ENDLESS for index in value.indices)
        return self._context.hoist("before", value, place) if is_factor else value

    def _is_own_index(self, number: int) -> bool:
        index = self._place.indices.get(ast.unparse(self._parts[number]))
        return index is not None and index.axis == self._tensor.axes[number]

    def _extent(self, number: int) -> PlanValue:
        # A gradient may check this subscript without ever computing the tensor.
        is_given = self._name in self._context.tensors
        axis = self._tensor.axes[number]
        code = Measure("extent", self._name, number) if is_given else self._context.length(axis)
        return PlanValue(INT64, f"{self._name}_length", code)

    def _subscript(self, number: int, place: Surroundings) -> AffineSubscript | ExprNode:
        context, axis, node = self._context, self._tensor.axes[number], self._parts[number]
        index = place.indices.get(node.id) if isinstance(node, ast.Name) else None
        if index is not None and index.axis == axis:
            return AffineSubscript.of(index)
        if number in self._settled:
            return self._settled[number]
        own = [other for other in place.indices.values() if other.axis == axis]
        if index is not None and own and place.guard is None and index.axis not in context.plan.variables:
            spelt = next(name for name, other in place.indices.items() if other == own[0])
            message = (
                f"`{ast.unparse(node)}` runs over {index.axis}, but this axis of `{self._name}` is {axis}"
            )
            context.fail(Code.BAD_SUBSCRIPT, node, message, f"did you mean `{spelt}`?")
        affine, is_group = _affine(context, node, place), context.is_group(axis)
        if affine is not None and all(context.is_group(i.axis) == is_group for i in affine.indices):
            # Under a condition the plan cannot tell which subscripts are reached, so the kernel checks them.
            needs_plan = is_group or any(isinstance(part, ast.Call) for part in ast.walk(node))
            is_inside = isinstance(axis, int) and literal(node) in range(axis)
            if place.guard is None or needs_plan or is_inside:
                return affine
        return Check(
            INT64, self._expressions.integer(node, place), self._extent(number), place.guard, self._name
        )


def read_padded(expressions: "Expressions", node: ast.Call, place: Surroundings) -> ExprNode:
    load, outside = node.args
    if not isinstance(load, ast.Subscript):
        message = "`padded` takes a tensor with its subscripts, and the value outside it"
        expressions.context.fail(Code.BAD_CALL, node, message, "write `padded(x[p - lo], 0)`")
    return read_subscript(expressions, load, place, outside)


def _borders(node: ast.expr) -> list[ast.Call]:
    """Those that bear on this subscript, and not on one within it."""
    if isinstance(node, ast.Subscript):
        return []
    own = [node] if isinstance(node, ast.Call) and ast.unparse(node.func) == "border" else []
    return own + [
        b for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr) for b in _borders(child)
    ]


def _has_border(node: ast.expr) -> bool:
    return bool(_borders(node))


def _is_whole_border(node: ast.expr) -> bool:
    return _borders(node) == [node]


def _may_leave(node: ast.expr) -> bool:
    """Whether a border in it may be `constant`."""
    modes = [mode for border in _borders(node) for mode in border.args[2:]]
    return any(not isinstance(mode, ast.Constant) or mode.value == "constant" for mode in modes)


def tap_of(context: Context, node: ast.Call, place: Surroundings) -> Index:
    window = place.window
    if window is None or [place.indices.get(ast.unparse(arg)) for arg in node.args] != [window.cell]:
        context.fail(Code.BAD_CALL, node, "`tap` takes a window's cell", "write `tap(s)`, for s in window(p)")
    return window.tap


def _is_constant(context: Context, node: ast.expr, place: Surroundings) -> bool:
    return ast.unparse(node).lstrip("-") in ("inf", "nan") or context.is_plan_time(node, place)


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
                if name == "border":
                    return None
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
