"""Equations that read each other at earlier positions along one axis."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import TYPE_CHECKING

from ..._model import operations as build
from ..._model.equations import INT64, Check, Earlier, ExprNode, IndexValue, PlanValue, walk
from ..._model.graphs import reachable
from ..._model.syntax import PlanExpr, constant
from ..._yaml.problems import Code
from .axes import Axis
from .context import Context, Surroundings
from .snippets import quote_code
from .written import Written, literal, parts_of, placed, signed_terms

if TYPE_CHECKING:
    from .expressions import Expressions

_EARLIER = "read it at an earlier position along one axis, such as `t - 1`, or `t + 1` to run backwards"


@dataclass
class Recurrence:
    axis: Axis
    positions: Mapping[str, int]  # of that axis, among each member's subscripts
    is_backwards: bool  # as far as the text tells
    signs: set[bool] = field(default_factory=set)  # of the lags that hold whatever the attrs


def cycles(written: Sequence[Written]) -> list[list[Written]]:
    """The sets of equations that lead to each other through subscripts."""
    needs = {each.name: [name for name, _ in each.loads] for each in written}
    reached = {name: set(reachable(own, lambda n: needs.get(n, ()))) for name, own in needs.items()}
    found = {
        tuple(n for n, other in enumerate(written) if other.name in own and name in reached[other.name])
        for name, own in reached.items()
    }
    return [[written[number] for number in numbers] for numbers in sorted(found) if numbers]


def recurrence_of(context: Context, members: Sequence[Written]) -> Recurrence:
    """Their axes must be readable already. It runs along an axis on which every read that closes it moves."""
    axes = {each.name: context.readable[each.name].axes for each in members}
    order = list(axes)
    closing = [
        (each, name, load)
        for number, each in enumerate(members)
        for name, load in each.loads
        if name in order[number:] and len(parts_of(load)) == len(axes[name])
    ]
    candidates: dict[Axis, list[int]] = {axis: [] for axis in axes[order[0]] if not context.is_group(axis)}
    places: dict[tuple[str, Axis], int] = {}
    for each, name, load in closing:
        own = [ast.unparse(part) for part in each.parts]
        moved = [(n, part) for n, part in enumerate(parts_of(load)) if ast.unparse(part) not in own]
        signs = {}
        for number, part in reversed(moved):
            axis = axes[name][number]
            places[name, axis] = number
            signs[axis] = _direction(part, [i for i, a in zip(own, axes[each.name]) if a == axis])
        candidates = {axis: [*found, signs[axis]] for axis, found in candidates.items() if axis in signs}
        if not candidates:
            message = f"{quote_code(load)} is not earlier: `{name}` is not yet defined at that position"
            context.fail(Code.BAD_SUBSCRIPT, load, message, _EARLIER)
    if not candidates:
        context.fail(Code.BAD_SUBSCRIPT, members[0].left, f"`{order[0]}` reads itself on no axis", _EARLIER)
    axis = max(candidates, key=lambda axis: abs(sum(candidates[axis])))
    for each in members:
        if axis not in axes[each.name]:
            message = f"`{each.name}` is part of a recurrence along {axis}, but lacks that axis"
            context.fail(Code.BAD_SUBSCRIPT, each.left, message, "give it a subscript for the step")
    positions = {name: places.get((name, axis), own.index(axis)) for name, own in axes.items()}
    return Recurrence(axis, positions, sum(candidates[axis]) < 0)


def _direction(part: ast.expr, steps: Sequence[str]) -> int:
    """1 for the likes of `t - 1`, -1 for `t + 1`, and 0 where the text does not tell."""
    if isinstance(part, ast.Call):
        return next(filter(None, (_direction(arg, steps) for arg in part.args)), 0)
    terms = signed_terms(part)
    others = [sign for sign, term in terms if ast.unparse(term) not in steps]
    return -others[0] if len(set(others)) == 1 and len(others) < len(terms) else 0


def read_step(
    expressions: "Expressions", load: ast.Subscript, place: Surroundings, is_padded: bool
) -> tuple[ExprNode | None, Earlier | None, ExprNode | None]:
    """For a read of a member: its subscript unless that is the step, what it reads, and where that exists."""
    context, name = expressions.context, ast.unparse(load.value)
    recurrence, step = place.recurrence, place.step
    assert recurrence is not None and step is not None
    position, now = recurrence.positions[name], IndexValue(INT64, (step,))
    part, length = parts_of(load)[position], context.extent(recurrence.axis)
    lag = _lag(context, part, place)
    if lag is not None and literal(lag) == 0:
        if name in context.pending:
            message = f"{quote_code(load)} is not earlier: `{name}` is not yet defined at that position"
            context.fail(Code.BAD_SUBSCRIPT, load, message, _EARLIER)
        return None, None, None
    given = expressions.integer(part, place)
    exists = build.between(given, build.number(0), length) if is_padded else None
    if lag is not None:
        _check_direction(context, load, literal(lag), place)
        if exists is None and place.guard is None:
            message = f"at the first step, {quote_code(load)} has no earlier value to read"
            hint = f"give the start: `padded({ast.unparse(load)}, 0)`, or `... if t > 0 else ...`"
            context.fail(Code.BAD_SUBSCRIPT, load, message, hint)
        exists = exists or build.apply("equal", Check(INT64, given, length, place.guard, name), given)
        return None, Earlier(position, step, PlanExpr(context.plan_code(lag)), is_padded), exists

    def counted(value: ExprNode) -> ExprNode:
        """From the first step."""
        last = build.apply("subtract", length, build.number(1))
        return build.apply("subtract", last, value) if recurrence.is_backwards else value

    done = counted(now) if name in context.pending else build.apply("add", counted(now), build.number(1))
    guard = expressions.within(place, exists).guard if exists else place.guard
    subscript = counted(Check(INT64, counted(given), done, guard, f"the earlier steps of {name}"))
    return (
        subscript,
        Earlier(position, step, PlanExpr(constant(-1 if recurrence.is_backwards else 1))),
        exists,
    )


def _lag(context: Context, part: ast.expr, place: Surroundings) -> ast.expr | None:
    """The step less the subscript, if the plan can tell that."""
    terms = signed_terms(part)
    steps = [(sign, term) for sign, term in terms if place.indices.get(ast.unparse(term)) == place.step]
    others = [pair for pair in terms if pair not in steps]
    if [sign for sign, _ in steps] != [1] or not all(context.is_plan_time(term, place) for _, term in others):
        return None
    if all(literal(term) is not None for _, term in others):
        return placed(ast.Constant(-sum(sign * (literal(term) or 0) for sign, term in others)), part)
    turned = [term if sign < 0 else ast.UnaryOp(ast.USub(), term) for sign, term in others]
    return placed(reduce(lambda a, b: ast.BinOp(a, ast.Add(), b), turned), part)


def _check_direction(context: Context, load: ast.Subscript, lag: int | None, place: Surroundings) -> None:
    """Where attrs decide which read counts, the plan checks this."""
    assert place.recurrence is not None
    flags = [node for node in walk(*filter(None, [place.guard])) if isinstance(node, PlanValue)]
    if lag is not None and all(flag.name in context.plan.axes for flag in flags):
        place.recurrence.signs.add(lag < 0)
    if len(place.recurrence.signs) > 1:
        message = f"{quote_code(load)} is not earlier: another read runs the recurrence the other way"
        context.fail(Code.BAD_SUBSCRIPT, load, message, "make each direction a recurrence of its own")
