"""`for i in range(...)`: an axis of its own where the plan knows the bounds, and else a span."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ..._model import operations as build
from ..._model.equations import ENDLESS, INT64, Check, ExprNode, Index, IndexValue, PlanValue, Span
from ..._model.syntax import PlanExpr, call
from ..._yaml.problems import Code
from .context import Context, Surroundings
from .written import literal, parts_of, placed

if TYPE_CHECKING:
    from .expressions import Expressions

Bounds = tuple[ast.expr, ast.expr, ast.expr]  # the start, the stop and the step


def bounds_of(context: Context, node: ast.expr, place: Surroundings) -> Bounds | None:
    """None unless it is a `range`."""
    if not (isinstance(node, ast.Call) and ast.unparse(node.func) == "range"):
        return None
    if not 1 <= len(node.args) <= 3 or node.keywords:
        context.fail(Code.BAD_CALL, node, "`range` takes 1 to 3 arguments", "write `range(start, stop)`")
    zero, one = (placed(ast.Constant(number), node) for number in (0, 1))
    start, stop, step = ([zero, *node.args] if len(node.args) == 1 else node.args)[:2] + (
        node.args[2:] or [one]
    )
    if literal(step) == 0 or not context.is_plan_time(step, place):
        message = "a range's step must be a number or a plan value, and not 0"
        context.fail(Code.BAD_CALL, step, message, "count in steps of 1, and multiply the index")
    return start, stop, step


def planned_axis(context: Context, generator: ast.GeneratorExp, number: int, bounds: Bounds) -> str | int:
    """The axis that counts its steps. In what follows the clause, its name is spelt out in terms of that."""
    (start, stop, step), clause = bounds, generator.generators[number]
    value: ast.expr = clause.target
    value = value if literal(step) == 1 else ast.BinOp(step, ast.Mult(), value)
    value = value if literal(start) == 0 else ast.BinOp(start, ast.Add(), value)
    if value is not clause.target:
        rename = _Substitution(ast.unparse(clause.target), value)
        generator.elt, clause.ifs = rename.visit(generator.elt), [*map(rename.visit, clause.ifs)]
        generator.generators[number + 1 :] = map(rename.visit, generator.generators[number + 1 :])
    elif isinstance(stop, ast.Name) and stop.id in context.plan.axes:
        return stop.id
    literals = [each for each in map(literal, bounds) if each is not None and abs(each) < 2**31]
    if len(literals) == len(bounds):
        return len(range(*literals))
    return context.axis_of_length(call("scope.range_length", *map(context.plan_code, bounds)))


class _Substitution(ast.NodeTransformer):
    def __init__(self, name: str, value: ast.expr) -> None:
        self._name, self._value = name, value

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return placed(copy.deepcopy(self._value), node) if node.id == self._name else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        node.slice = self.visit(node.slice)  # a tensor may have an index's name
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp | ast.ListComp) -> ast.AST:
        if all(ast.unparse(clause.target) != self._name for clause in node.generators):
            return self.generic_visit(node)
        node.generators[0].iter = self.visit(node.generators[0].iter)
        return node

    visit_ListComp = visit_GeneratorExp


def spanned(
    expressions: "Expressions",
    generator: ast.GeneratorExp,
    name: str,
    bounds: Bounds,
    place: Surroundings,
    taken: set[Index],
) -> tuple[Surroundings, Span]:
    """The place within a range whose bounds the kernel works out."""
    context, zero = expressions.context, build.number(0)
    start, stop = (build.convert(expressions.integer(each, place), INT64) for each in bounds[:2])
    tensor, axis = next(_sure_reads(context, generator, name), ("", ENDLESS))
    if tensor and literal(bounds[2]) == 1:
        # Every step reads this axis, so the bounds are checked once, and the loads need no check.
        index, one, extent = context.new_index(axis, taken), build.number(1), context.extent(axis)
        has_steps = expressions.within(place, build.apply("less", start, stop)).guard
        assert has_steps is not None
        low = Check(INT64, start, extent, has_steps, tensor)
        last = Check(INT64, build.apply("subtract", stop, one), extent, has_steps, tensor)
        span = Span(index, low, build.select(has_steps, build.apply("add", last, one), zero))
        return replace(place, indices=place.indices | {name: index}), span
    index = context.new_index(ENDLESS, taken)
    offset: ExprNode = IndexValue(INT64, (index,))
    count = build.apply("subtract", stop, start)
    if literal(bounds[2]) != 1:
        step = PlanValue(INT64, "step", PlanExpr(call("scope.range_step", context.plan_code(bounds[2]))))
        count = build.negative(build.apply("floor_divide", build.negative(count), step))
        offset = build.apply("multiply", offset, step)
    span = Span(index, zero, build.select(place.guard, count, zero) if place.guard else count)
    values = place.values | {name: build.apply("add", start, offset)}
    return replace(place, indices=place.indices | {f"{name} counted": index}, values=values), span


def _sure_reads(context: Context, generator: ast.GeneratorExp, index: str) -> Iterator[tuple[str, str | int]]:
    """The tensors and axes that have the index as a whole subscript, outside any condition."""
    tests = [test for clause in generator.generators for test in clause.ifs]
    pending: list[ast.AST] = [tests[0] if tests else generator.elt]
    for node in pending:
        match node:
            case ast.IfExp(first) | ast.BoolOp(values=[first, *_]):
                pending.append(first)
            case ast.Call(ast.Name("padded"), [ast.Subscript(slice=subscripts), *_]):
                pending.append(subscripts)
            case ast.GeneratorExp(generators=clauses) | ast.ListComp(generators=clauses):
                if not any(clause.ifs or ast.unparse(clause.target) == index for clause in clauses):
                    pending += ast.iter_child_nodes(node)
            case ast.Subscript(ast.Name(name)) if name in context.readable:
                for axis, part in zip(context.readable[name].axes, parts_of(node)):
                    if ast.unparse(part) == index and not context.is_group(axis):
                        yield name, axis
                pending.append(node.slice)
            case _:
                pending += ast.iter_child_nodes(node)
