"""The gradient through a recurrence is a recurrence that runs the other way.

What a step owes to an earlier one is a tensor of its own, a *carry*. The earlier step reads it as its past.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from .._check.language.context import Context
from .._model import operations as build
from .._model.equations import (
    INT64,
    REAL,
    AffineSubscript,
    Apply,
    Earlier,
    Equation,
    ExprNode,
    IndexValue,
    Read,
    in_dependency_order,
    reads,
    rewritten,
    whole_read,
)
from .._model.graphs import reachable
from .._model.syntax import PlanExpr, constant
from .contributions import Contribution, Guard
from .derivatives import ZERO
from .indices import as_value, where_inside
from .refusal import NotDerivable


class Carry(NamedTuple):
    name: str
    read: Read  # the forward one, of an earlier step


def as_lookup(context: Context, read: Read) -> Read:
    """A read of an earlier step, for when all steps are known."""
    assert read.earlier is not None
    position, subscripts = read.earlier.position, list(read.subscripts)
    if isinstance(subscripts[position], AffineSubscript):
        subscripts[position], _ = where_inside(
            context, read.tensor, read.earlier.step.axis, _shifted(read.earlier)
        )
    return replace(read, subscripts=tuple(subscripts), earlier=None)


def earlier_reads(root: ExprNode, varies: Callable[[ExprNode], bool]) -> dict[Read, tuple[Guard, ...]]:
    """Those that have a derivative, each with the choices of the plan under which it is made."""
    found: dict[Read, tuple[Guard, ...]] = {}

    def successors(place: tuple[ExprNode, tuple[Guard, ...]]) -> list[tuple[ExprNode, tuple[Guard, ...]]]:
        return [pair for pair in _branches(*place) if varies(pair[0])]

    for node, guards in reachable([(root, tuple[Guard, ...]())], successors):
        if isinstance(node, Read) and node.earlier is not None:
            if not isinstance(node.subscripts[node.earlier.position], AffineSubscript):
                raise NotDerivable("its recurrence looks up which step to read")
            found[node] = tuple(guard for guard in found.get(node, guards) if guard in guards)
    return found


def from_later_step(
    context: Context, carry: Carry, state: Equation, guards: tuple[Guard, ...]
) -> Contribution:
    forward = carry.read.earlier
    assert forward is not None
    lag = forward.lag.tree
    turned = (
        constant(-lag.value)
        if isinstance(lag, ast.Constant) and isinstance(lag.value, int)
        else ast.UnaryOp(ast.USub(), lag)
    )
    earlier = Earlier(forward.position, state.indices[forward.position], PlanExpr(turned), is_padded=True)
    read = replace(whole_read(state), type=REAL, tensor=carry.name, earlier=earlier)
    exists = build.between(_shifted(earlier), ZERO, context.extent(earlier.step.axis))
    return Contribution(read, (*guards, Guard("select", exists)))


def with_true_recurrences(context: Context, equations: Sequence[Equation]) -> list[Equation]:
    """Where no derivative leads round, a carry is just a tensor that comes first."""
    needs = {each.target: [read.tensor for read in reads(each)] for each in equations}

    def settled(equation: Equation) -> Equation:
        def change(node: ExprNode) -> ExprNode:
            if not isinstance(node, Read) or node.earlier is None:
                return node
            behind = reachable([node.tensor], lambda name: needs.get(name, ()))
            return node if equation.target in behind else as_lookup(context, node)

        return replace(equation, value=rewritten(equation.value, change))

    return in_dependency_order([*map(settled, equations)])


def _shifted(earlier: Earlier) -> ExprNode:
    lag = as_value(AffineSubscript(earlier.lag, frozenset()))
    return build.apply("subtract", IndexValue(INT64, (earlier.step,)), lag)


def _branches(node: ExprNode, guards: tuple[Guard, ...]) -> Iterator[tuple[ExprNode, tuple[Guard, ...]]]:
    if isinstance(node, Apply) and node.operation == "choose":
        for arg, is_taken in zip(node.args[1:], (True, False)):
            yield arg, (*guards, Guard("choose", node.args[0], is_taken))
    elif not isinstance(node, Read):
        yield from ((child, guards) for child in node.children)
