"""Parts of a gradient, each with the conditions under which it counts."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from .._model import operations as build
from .._model.equations import REAL, Apply, Node
from .derivatives import ZERO, plus


class Guard(NamedTuple):
    operation: str  # select, or choose for a test that the plan settles
    test: Node
    holds: bool = True


class Share(NamedTuple):
    """Part of a gradient. It is 0 where a guard fails, even if `value` is NaN there."""

    value: Node
    guards: tuple[Guard, ...] = ()

    def settled(self) -> Node:
        value = self.value
        for operation, test, holds in reversed(self.guards):
            if test.children != (value, ZERO):
                value = Apply(REAL, operation, (test, value, ZERO) if holds else (test, ZERO, value))
        return value


def unless_zero(value: Node) -> Guard:
    return Guard("select", build.apply("not_equal", value, ZERO))


def merged(shares: Sequence[Share]) -> Share:
    first = shares[0].guards
    count = sum(all(share.guards[:n] == first[:n] for share in shares) for n in range(1, len(first) + 1))
    total = reduce(plus, (Share(share.value, share.guards[count:]).settled() for share in shares))
    may_vanish = all(share.guards[count:] for share in shares)
    return Share(total, (*first[:count], *[unless_zero(total)] * may_vanish))
