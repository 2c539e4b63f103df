"""Parts of a gradient, each with the conditions under which it counts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from .._model import operations as build
from .._model.equations import REAL, Apply, Check, ExprNode, rewritten
from .derivatives import ZERO, plus


class Guard(NamedTuple):
    operation: str  # select, or choose for a test that the plan settles
    test: ExprNode
    holds: bool = True


class Contribution(NamedTuple):
    """Part of a gradient. It is 0 where a guard fails, even if `value` is NaN there."""

    value: ExprNode
    guards: tuple[Guard, ...] = ()

    def guarded_value(self) -> ExprNode:
        value = self.value
        for operation, test, holds in reversed(self.guards):
            if operation == "choose":
                value = _checked_only_if(
                    value, build.truth(test) if holds else build.apply("logical_not", test)
                )
            if test.children != (value, ZERO):
                value = Apply(REAL, operation, (test, value, ZERO) if holds else (test, ZERO, value))
        return value


def _checked_only_if(root: ExprNode, test: ExprNode) -> ExprNode:
    """The plan gives no lengths for a branch that it rules out, so no check there may fail."""

    def change(node: ExprNode) -> ExprNode:
        if not isinstance(node, Check):
            return node
        return replace(node, guard=build.conjunction([test, node.guard]) if node.guard else test)

    return rewritten(root, change)


def unless_zero(value: ExprNode) -> Guard:
    return Guard("select", build.apply("not_equal", value, ZERO))


def merge(contributions: Sequence[Contribution]) -> Contribution:
    first = contributions[0].guards
    count = sum(
        all(contribution.guards[:n] == first[:n] for contribution in contributions)
        for n in range(1, len(first) + 1)
    )
    total = reduce(
        plus,
        (
            Contribution(contribution.value, contribution.guards[count:]).guarded_value()
            for contribution in contributions
        ),
    )
    may_vanish = all(contribution.guards[count:] for contribution in contributions)
    return Contribution(total, (*first[:count], unless_zero(total)) if may_vanish else first[:count])
