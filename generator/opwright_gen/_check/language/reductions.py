"""Reductions over axes and windows, their filters, and scatters."""

import ast
import math
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..._model import operations as build
from ..._model.equations import INT64, REAL, ExprNode, Index, Read, Reduce, Scatter, Sliding, promoted
from ..._model.syntax import names_in
from ..._yaml.problems import Code, suggestion
from .conditions import read_logic
from .context import Context, Surroundings
from .snippets import quote_code

if TYPE_CHECKING:
    from .expressions import Expressions

KINDS = ("sum", "prod", "mean", "max", "min", "argmax", "argmin", "last")
_SCATTERS = ("sum", "prod", "max", "min", "last")
_IDENTITIES = {"sum": 0, "mean": 0, "last": 0, "prod": 1} | dict.fromkeys(("max", "argmax"), -math.inf)


def read_reduction(expressions: "Expressions", kind: Any, node: ast.Call, outside: Surroundings) -> ExprNode:
    context, generator = expressions.context, node.args[0]
    assert isinstance(generator, ast.GeneratorExp)
    place, over, tests = _clauses(context, generator, outside)
    scattered = [_scatter_target(test, generator, outside) for test in tests]
    scatters = kind in _SCATTERS and place.window == outside.window and bool(tests) and all(scattered)
    if len(node.args) > (2 if scatters or kind == "last" else 1):
        context.fail(
            Code.BAD_CALL, node.args[-1], f"`{kind}` takes no more than its generator", "remove this"
        )
    identity = build.number(_IDENTITIES.get(kind, math.inf))
    if scatters:
        places = tuple((s[0], expressions.integer(s[1], place)) for s in scattered if s)
        initial = expressions.value(node.args[1], outside) if node.args[1:] else identity
        value = expressions.value(generator.elt, place)
        type = promoted(value.type, initial.type) or INT64
        return context.hoist(kind, Scatter(type, kind, value, over, places, initial), outside)
    if kind == "last":
        hint = "write `last(v[i] for i in I if at[i] == s)`, where s is used nowhere else in the generator"
        context.fail(Code.BAD_CALL, node, "`last` needs an `if` that gives an index of the left side", hint)

    def reduced(kind: Any, value: ExprNode) -> Read:
        type = REAL if kind == "mean" else INT64 if kind.startswith("arg") else promoted(value.type) or INT64
        window = place.window if place.window != outside.window else None
        return context.hoist(kind, Reduce(type, kind, value, over, window), outside)

    if not tests:
        return reduced(kind, expressions.value(generator.elt, place))
    test = read_logic(expressions, ast.BoolOp(ast.And(), tests), place, as_test=True)
    value = expressions.value(generator.elt, expressions.within(place, test))
    value = build.select(test, value, identity)
    if kind == "mean":
        return build.apply("divide", reduced("sum", value), reduced("sum", test))
    return reduced(kind, value)


def _clauses(
    context: Context, generator: ast.GeneratorExp, outside: Surroundings
) -> tuple[Surroundings, tuple[Index, ...], list[ast.expr]]:
    """The place inside the generator, the indices that it runs over, and its conditions."""
    parts = list(ast.walk(generator))
    mentioned = names_in(generator)
    # Only a checked subscript needs the guard, and without it the reduction may have fewer indices.
    slices = [p for part in parts if isinstance(part, ast.Subscript) for p in ast.walk(part.slice)]
    checked = "inside" in mentioned or any(
        isinstance(p, ast.BinOp | ast.Subscript | ast.Call) for p in slices
    )
    guard = outside.guard if checked else None
    # As in Python, a generator's own index hides one of the same name outside it.
    visible = mentioned - {ast.unparse(clause.target) for clause in generator.generators}
    indices = {name: index for name, index in outside.indices.items() if name in visible}
    taken = {*indices.values(), *(guard.indices if guard else ())}
    over: list[Index] = []
    tests: list[ast.expr] = []
    window = outside.window
    for clause in generator.generators:
        name = index_name(context, clause.target, indices)
        position = _window_position(context, clause.iter, indices)
        spec = context.spec.window
        index = context.new_index(spec.over if position and spec else _axis(context, clause.iter), taken)
        indices[name] = index
        taken.add(index)
        over.append(index)
        found = [(position, index, False, clause.iter)] if position else []
        for test in (part for condition in clause.ifs for part in _conjuncts(condition)):
            match test:
                case ast.Compare(ast.Name(cell), [ast.In()], [call]) if (
                    spec and cell in visible & outside.indices.keys()
                ):
                    if _window_position(context, call, indices) == index and indices[cell].axis == spec.over:
                        found.append((index, indices[cell], True, test))
                        continue
            tests.append(test)
        for position, cell_index, inverse, where in found:
            if window is not None or (position in over and not inverse):
                message = "a reduction takes one window, at a position from the left side"
                context.fail(
                    Code.BAD_EQUATION, where, message, "name the inner result in an equation of its own"
                )
            tap = Index(f"{cell_index.name}_tap", spec.size or "ksize" if spec else "")
            window = Sliding(position, cell_index, tap, inverse)
    inside = replace(outside, indices=indices, guard=guard, window=window, reduced=frozenset(over))
    return inside, tuple(over), tests


def index_name(context: Context, node: ast.expr, bound: dict[str, Index]) -> str:
    if not isinstance(node, ast.Name):
        context.fail(
            Code.BAD_SUBSCRIPT, node, f"expected an index, got {quote_code(node)}", "write a plain name"
        )
    # A tensor with axes is only ever subscripted and an index never is, so `b[b, k]` is clear.
    tensor = context.readable.get(node.id)
    is_taken = tensor.axes in ((), ("*",)) if tensor else node.id in context.plan.names
    if node.id in bound or is_taken:
        context.fail(
            Code.REPEATED_NAME, node, f"`{node.id}` is already in use", "give the index another name"
        )
    return node.id


def _axis(context: Context, node: ast.expr) -> str | int:
    match node:
        case ast.Name(axis) | ast.Call(ast.Name("range"), [ast.Name(axis)], []) if axis in context.plan.axes:
            return axis
        case ast.Call(ast.Name("range"), [ast.Constant(int() as size)], []) if size < 2**31:
            return size
        case ast.Call(ast.Name("range"), [length], []):
            hint = f"make it one with `plan: N = {ast.unparse(length)}`, and write `in N`"
        case _:
            hint = suggestion(ast.unparse(node), context.plan.axes)
    context.fail(Code.UNKNOWN_AXIS, node, f"{quote_code(node)} is not an axis", hint)


def _window_position(context: Context, node: ast.expr, indices: dict[str, Index]) -> Index | None:
    if not (isinstance(node, ast.Call) and ast.unparse(node.func) == "window"):
        return None
    window = context.spec.window
    if window is None:
        context.fail(Code.MISSING_KEY, node, "the spec has no window", "add `window: {over: S, gives: P}`")
    index = indices.get(ast.unparse(node.args[0])) if len(node.args) == 1 else None
    if index is None or index.axis != window.positions:
        message = f"`window` takes one index over {window.positions}"
        context.fail(Code.BAD_CALL, node, message, f"write `window({window.positions.lower()})`")
    return index


def _conjuncts(test: ast.expr) -> list[ast.expr]:
    return test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else [test]


def _scatter_target(
    test: ast.expr, generator: ast.GeneratorExp, outside: Surroundings
) -> tuple[Index, ast.expr] | None:
    """The index that `test` sets, and to what, if the generator uses it nowhere else."""
    if not (isinstance(test, ast.Compare) and len(test.ops) == 1 and isinstance(test.ops[0], ast.Eq)):
        return None
    names = [part.id for part in ast.walk(generator) if isinstance(part, ast.Name)]
    for side, other in ((test.left, test.comparators[0]), (test.comparators[0], test.left)):
        if isinstance(side, ast.Name) and side.id in outside.indices and names.count(side.id) == 1:
            return outside.indices[side.id], other
    return None
