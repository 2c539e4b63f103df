"""Reductions over axes and windows, their filters, and scatters."""

import ast
import copy
import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from ..._model import operations as build
from ..._model.equations import (
    ENDLESS,
    INT64,
    REAL,
    SMALL,
    Apply,
    ExprNode,
    Index,
    NumberLiteral,
    Read,
    Reduce,
    Scatter,
    Sliding,
    Span,
    promoted,
    value_type,
)
from ..._model.narrowing import holds, implied_span
from ..._model.syntax import names_in
from ..._yaml.problems import Code, suggestion
from .conditions import read_logic
from .context import Context, Surroundings
from .ranges import Bounds, bounds_of, planned_axis, spanned
from .snippets import quote_code
from .written import placed

if TYPE_CHECKING:
    from .expressions import Expressions

KINDS = ("sum", "prod", "mean", "max", "min", "argmax", "argmin", "last")
_FOLDS = ("sum", "prod", "max", "min")
_SCATTERS = (*_FOLDS, "last")
IDENTITIES = {"sum": 0, "mean": 0, "last": 0, "prod": 1} | dict.fromkeys(("max", "argmax"), -math.inf)
_MOST_SPANS = 2


class _Clauses(NamedTuple):
    place: Surroundings  # inside the generator
    over: tuple[Index, ...]
    tests: list[ast.expr]
    spans: tuple[Span, ...]


def read_reduction(expressions: "Expressions", kind: Any, node: ast.Call, outside: Surroundings) -> ExprNode:
    context, generator = expressions.context, copy.deepcopy(node.args[0])
    assert isinstance(generator, ast.GeneratorExp)
    generator = _nested(kind, generator, outside)
    if kind in _SCATTERS and outside.guard is not None:
        outside = replace(outside, guard=_guard_for_scatter(outside.guard, generator, outside))
    clauses = _ClauseReader(expressions, generator, outside).clauses()
    targets = [_scatter_target(test, generator, outside) for test in clauses.tests]
    scatters = kind in _SCATTERS and clauses.place.window == outside.window and any(targets)
    if scatters and (scatter := _scatter(expressions, kind, node, generator, clauses, targets, outside)):
        return context.hoist(kind, scatter, outside)
    if kind == "last":
        hint = "write `last(v[i] for i in I if at[i] == s)`, where s is used nowhere else in the generator"
        context.fail(Code.BAD_CALL, node, "`last` needs an `if` that gives an index of the left side", hint)
    _check_count(context, kind, node, 1)
    place, over, tests, _ = clauses
    spans, masks = _kept_spans(context, clauses, generator)
    masks += [read_logic(expressions, ast.BoolOp(ast.And(), tests), place, as_test=True)] if tests else []
    test = build.conjunction(masks) if masks else None
    value = expressions.value(generator.elt, expressions.within(place, test) if test else place)
    window = place.window if place.window != outside.window else None
    if test is not None:
        value = build.select(test, value, _identity(context, kind, value))
        # Where no term is left, an argmax gives the first position of the whole axis.
        spans = spans if window or kind.startswith("arg") else _with_implied(context, spans, test, over)

    def reduced(kind: Any, value: ExprNode) -> Read:
        type = REAL if kind == "mean" else INT64 if kind.startswith("arg") else promoted(value.type) or INT64
        return context.hoist(kind, Reduce(type, kind, value, over, window, spans), outside)

    if kind == "mean" and (test or spans):
        return build.apply("divide", reduced("sum", value), reduced("sum", test or build.number(1)))
    if kind.startswith("arg") and clauses.spans:
        if len(over) > 1:
            message = f"`{kind}` takes a range whose bounds change only as its one clause"
            context.fail(Code.BAD_CALL, node, message, "run over the whole axis, with an `if`")
        from_start = build.apply("subtract", reduced(kind, value), clauses.spans[0].low)
        return build.apply("maximum", from_start, build.number(0))
    return reduced(kind, value)


def _guard_for_scatter(
    guard: ExprNode, generator: ast.GeneratorExp, outside: Surroundings
) -> ExprNode | None:
    """A scatter has no loop over the indices that it sets, so it runs whatever is asked of those."""
    tests = (test for clause in generator.generators for each in clause.ifs for test in _conjuncts(each))
    targets = filter(None, (_scatter_target(test, generator, outside) for test in tests))
    if guard.indices.isdisjoint(index for index, _ in targets):
        return guard
    parts = guard.args if isinstance(guard, Apply) and guard.operation == "both" else ()
    kept = [found for part in parts if (found := _guard_for_scatter(part, generator, outside))]
    return build.conjunction(kept) if kept else None


def _nested(kind: str, generator: ast.GeneratorExp, outside: Surroundings) -> ast.GeneratorExp:
    """A range whose bounds follow an earlier clause gets a reduction of its own, and so a span."""
    clauses = generator.generators
    tests = [test for clause in clauses for condition in clause.ifs for test in _conjuncts(condition)]
    if kind not in _FOLDS or any(_scatter_target(test, generator, outside) for test in tests):
        return generator
    for number, clause in enumerate(clauses):
        earlier = {ast.unparse(each.target) for each in clauses[:number]}
        if _is_computed_range(clause.iter) and not earlier.isdisjoint(names_in(clause.iter)):
            inner = ast.Call(
                ast.Name(kind, ast.Load()), [ast.GeneratorExp(generator.elt, clauses[number:])], []
            )
            return placed(ast.GeneratorExp(inner, clauses[:number]), generator)
    return generator


def _check_count(context: Context, kind: str, node: ast.Call, most: int) -> None:
    if len(node.args) > most:
        context.fail(
            Code.BAD_CALL, node.args[-1], f"`{kind}` takes no more than its generator", "remove this"
        )


def _scatter(
    expressions: "Expressions",
    kind: Any,
    node: ast.Call,
    generator: ast.GeneratorExp,
    clauses: _Clauses,
    targets: Sequence[tuple[Index, ast.expr] | None],
    outside: Surroundings,
) -> Scatter | None:
    """With a further condition, a place outside the axis is no error: it just equals no index."""
    context, place, is_plain = expressions.context, clauses.place, all(targets)
    spans, masks = _kept_spans(context, clauses, generator, keeps_order=True)
    places = []
    for test, target in zip(clauses.tests, targets):
        if target is None:
            masks.append(read_logic(expressions, ast.BoolOp(ast.And(), [test]), place, as_test=True))
        elif is_plain:
            places.append((target[0], expressions.integer(target[1], place)))
            continue
        elif context.may_be_real((position := expressions.value(target[1], place)).type):
            return None
        else:
            places.append((target[0], position))
            masks.append(build.between(position, build.number(0), context.extent(target[0].axis)))
        place = expressions.within(place, masks[-1])
    _check_count(context, kind, node, 2)
    given = [expressions.value(each, outside) for each in node.args[1:]]
    value, condition = expressions.value(generator.elt, place), build.conjunction(masks) if masks else None
    initial = given[0] if given else _identity(context, kind, value)
    type = promoted(value.type, initial.type) or INT64
    return Scatter(type, kind, value, clauses.over, tuple(places), initial, condition, spans)


def _identity(context: Context, kind: str, value: ExprNode) -> NumberLiteral:
    """Where a tensor's integers may reach a result whole, an infinity stands for the end of their type."""
    number = build.number(IDENTITIES.get(kind, math.inf))
    outputs = (value_type(tensor.type) for tensor in context.spec.signature.outputs)
    stays_whole = value.reads and not context.is_real(value.type) and not all(map(context.is_real, outputs))
    return replace(number, type=SMALL) if kind in ("max", "min") and stays_whole else number


def _kept_spans(
    context: Context, clauses: _Clauses, generator: ast.GeneratorExp, keeps_order: bool = False
) -> tuple[tuple[Span, ...], list[ExprNode]]:
    """The spans that a loop can keep to, and masks in place of the others. Such a loop runs last."""
    kept: list[Span] = []
    masks = []
    for span in reversed(clauses.spans):
        is_alone = (span.low.indices | span.high.indices).isdisjoint(clauses.over)
        is_last = not keeps_order or clauses.over[-1 - len(kept)] == span.along
        is_kept = is_alone and is_last and len(kept) < _MOST_SPANS and clauses.place.window is None
        if not is_kept and span.along.axis == ENDLESS:
            hint = "use the range's index as a plain subscript, outside any condition, and a step of 1"
            message = "among these other clauses, this range needs an axis to run along"
            context.fail(Code.BAD_CALL, generator, message, hint)
        kept[:0] = [span] if is_kept else []
        masks += [] if is_kept else [holds(span)]
    return tuple(kept), masks


def _with_implied(
    context: Context, spans: tuple[Span, ...], test: ExprNode, over: Sequence[Index]
) -> tuple[Span, ...]:
    free = [i for i in over if not context.is_group(i.axis) and all(span.along != i for span in spans)]
    implied = filter(None, (implied_span(test, index, over) for index in reversed(free)))
    found = [*spans, *implied][:_MOST_SPANS]
    return tuple(sorted(found, key=lambda span: over.index(span.along)))


class _ClauseReader:
    def __init__(
        self, expressions: "Expressions", generator: ast.GeneratorExp, outside: Surroundings
    ) -> None:
        self._expressions, self._context, self._generator = expressions, expressions.context, generator
        # As in Python, a generator's own index hides one of the same name outside it.
        own = {ast.unparse(clause.target) for clause in generator.generators}
        self._visible = names_in(generator) - own
        self._outside, guard = outside, outside.guard if _has_checks(generator, outside) else None
        indices = {name: i for name, i in outside.indices.items() if name.split()[0] in self._visible}
        values = {name: value for name, value in outside.values.items() if name in self._visible}
        self._place = replace(outside, indices=indices, guard=guard, values=values)
        self._taken = {*indices.values(), *filter(None, [outside.step])}
        self._taken.update(*(each.indices for each in (*values.values(), *filter(None, [guard]))))
        self._bounds_guard = guard  # where the ranges so far have a step
        self._over: list[Index] = []
        self._tests: list[ast.expr] = []
        self._spans: list[Span] = []

    def clauses(self) -> _Clauses:
        for number in range(len(self._generator.generators)):
            self._read(number)
        place = replace(self._place, reduced=frozenset(self._over))
        return _Clauses(place, tuple(self._over), self._tests, tuple(self._spans))

    def _read(self, number: int) -> None:
        context, clause = self._context, self._generator.generators[number]
        name = index_name(context, clause.target, {**self._place.indices, **self._place.values})
        position = _window_position(context, clause.iter, self._place.indices)
        bounds = bounds_of(context, clause.iter, self._place)
        if bounds is None or all(context.is_plan_time(each, self._place) for each in bounds):
            if bounds is not None:
                axis = planned_axis(context, self._generator, number, bounds)
            else:
                axis = (
                    context.spec.window.over
                    if position and context.spec.window
                    else _axis(context, clause.iter)
                )
            index = context.new_index(axis, self._taken)
            self._place = replace(self._place, indices=self._place.indices | {name: index})
        else:
            index = self._span(name, bounds)
        self._taken.add(index)
        self._over.append(index)
        if position is not None:
            self._slide(position, index, False, clause.iter)
        for test in (part for condition in clause.ifs for part in _conjuncts(condition)):
            if (cell := self._cell_in_window(test, index)) is not None:
                self._slide(index, cell, True, test)
            else:
                self._tests.append(test)

    def _span(self, name: str, bounds: Bounds) -> Index:
        expressions, place = self._expressions, self._place
        earlier = {ast.unparse(clause.target) for clause in self._generator.generators}
        alone = replace(place, guard=self._bounds_guard)
        before = place if earlier & names_in(*bounds) else alone
        inside, span = spanned(expressions, self._generator, name, bounds, before, self._taken)
        if span.along.axis != ENDLESS:
            place = expressions.within(place, holds(span))
        self._place = replace(inside, guard=place.guard)
        if before is alone:
            self._bounds_guard = expressions.within(alone, build.apply("less", span.low, span.high)).guard
        self._spans.append(span)
        return span.along

    def _cell_in_window(self, test: ast.expr, index: Index) -> Index | None:
        window, indices = self._context.spec.window, self._place.indices
        match test:
            case ast.Compare(ast.Name(cell), [ast.In()], [call]) if window and cell in self._visible:
                is_cell = cell in self._outside.indices and indices[cell].axis == window.over
                if is_cell and _window_position(self._context, call, indices) == index:
                    return indices[cell]
        return None

    def _slide(self, position: Index, cell: Index, inverse: bool, where: ast.expr) -> None:
        window = self._context.spec.window
        if self._place.window is not None or (position in self._over and not inverse):
            message = "a reduction takes one window, at a position from the left side"
            hint = "name the inner result in an equation of its own"
            self._context.fail(Code.BAD_EQUATION, where, message, hint)
        tap = Index(f"{cell.name}_tap", window.size or "ksize" if window else "")
        self._place = replace(self._place, window=Sliding(position, cell, tap, inverse))


def _has_checks(generator: ast.GeneratorExp, outside: Surroundings) -> bool:
    """Only a checked subscript or range needs the guard; without it a reduction may have fewer indices."""
    parts = list(ast.walk(generator))
    slices = [p for part in parts if isinstance(part, ast.Subscript) for p in ast.walk(part.slice)]
    ranges = [part.iter for part in parts if isinstance(part, ast.comprehension)]
    return (
        not names_in(generator).isdisjoint({"inside", *outside.values})
        or any(isinstance(part, ast.BinOp | ast.Subscript | ast.Call) for part in slices)
        or any(_is_computed_range(part) for part in ranges)
    )


def _is_computed_range(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Name("range"), [ast.Constant()]):
            return False
        case ast.Call(ast.Name("range"), [ast.Name(name)]):
            return not name[0].isupper()
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "range"


def index_name(context: Context, node: ast.expr, bound: Collection[str]) -> str:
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


def _axis(context: Context, node: ast.expr) -> str:
    if not (isinstance(node, ast.Name) and node.id in context.plan.axes):
        hint = suggestion(ast.unparse(node), context.plan.axes)
        context.fail(Code.UNKNOWN_AXIS, node, f"{quote_code(node)} is not an axis", hint)
    return node.id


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
