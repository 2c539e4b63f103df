"""Finds the maxima that a formula subtracts only for safety, as a softmax does. No gradient goes through one.

Add c to such a maximum. Each later value then grows by a multiple of c, or by a factor exp(multiple * c), and
in the outputs those cancel.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from .._model.equations import (
    Apply,
    Equation,
    ExprNode,
    Named,
    NumberLiteral,
    PlanValue,
    Read,
    Reduce,
    bare_indices,
    in_order,
    reads,
)

# A multiple of c: a sum of unknown numbers, each with its coefficient.
_Rate = frozenset[tuple[Hashable, float]]


class _Change(NamedTuple):
    rate: _Rate
    is_factor: bool = False


_NONE = _Change(frozenset())


def safety_shifts(equations: Sequence[Equation], outputs: Collection[str]) -> set[str]:
    if any(read.earlier for each in equations for read in reads(each)):
        return set()
    extremes: set[str] = set()  # and maps of them, such as one that puts 0 in place of -inf
    found: set[str] = set()
    for each in (each for each in equations if each.target not in outputs):
        if isinstance(each.value, Reduce):
            is_extreme = each.value.kind in ("max", "min")
        else:
            is_extreme = (sources := {read.tensor for read in reads(each)}) <= extremes and bool(sources)
        if is_extreme:
            extremes.add(each.target)
            found |= {each.target} if _Shift(each).moved(equations, found).isdisjoint(outputs) else set()
    return found


def _sum(a: _Rate, b: _Rate, sign: float) -> _Rate:
    total: dict[Hashable, float] = defaultdict(float)
    for unknown, coefficient in (*a, *((unknown, sign * each) for unknown, each in b)):
        total[unknown] += coefficient
    return frozenset(pair for pair in total.items() if pair[1])


def _combined(a: _Change, b: _Change, sign: float, is_factor: bool) -> _Change | None:
    if any(each.rate and each.is_factor != is_factor for each in (a, b)):
        return None
    return _Change(rate, is_factor) if (rate := _sum(a.rate, b.rate, sign)) else _NONE


class _Shift:
    """A change is None where it is unknown."""

    def __init__(self, shifted: Equation) -> None:
        self._shifted, self._rows = shifted, set(shifted.indices)
        self._moved: dict[str, tuple[Equation, _Change | None]] = {}
        self._changes: dict[ExprNode, _Change | None] = {}

    def moved(self, equations: Sequence[Equation], constant: set[str]) -> set[str]:
        self._moved[self._shifted.target] = self._shifted, _Change(frozenset({("c", 1)}))
        for each in equations:
            if each is not self._shifted and each.target not in constant:
                self._changes.update((node, self._of(node)) for node in in_order(each.value))
                if (change := self._changes[each.value]) != _NONE:
                    self._moved[each.target] = each, change
        return set(self._moved)

    def _of(self, node: ExprNode) -> _Change | None:
        parts = [self._changes[child] for child in node.children]
        known = [each for each in parts if each is not None]
        is_still = all(each == _NONE for each in parts)
        if isinstance(node, Read) and node.tensor in self._moved:
            source, change = self._moved[node.tensor]
            pairs = zip(source.indices, bare_indices(node))
            is_in_place = all(own == used for own, used in pairs if own in self._rows)
            return change if is_still and is_in_place and not node.is_piecewise else None
        if is_still or len(known) < len(parts):
            return _NONE if is_still else None
        match node:
            case Named():
                return known[0]
            case Reduce(kind=kind, window=None) if self._rows.isdisjoint(node.over):
                keeps = kind in ("max", "min") or kind in ("sum", "mean") and known[0].is_factor
                return known[0] if keeps and all(each == _NONE for each in known[1:]) else None
            case Apply():
                return _applied(node, known)
        return None


def _applied(node: Apply, changes: Sequence[_Change]) -> _Change | None:
    name, a, b = node.operation, changes[0], changes[-1]
    if name == "convert" and "real" in node.type or name == "negative" and a.is_factor:
        return a
    if name == "negative":
        return _combined(_NONE, a, -1, False)
    if name in ("exp", "log"):
        return _Change(a.rate, not a.is_factor) if a.is_factor == (name == "log") else None
    if name in ("add", "subtract"):
        return a if a == b and a.is_factor else _combined(a, b, 1 if name == "add" else -1, False)
    if name in ("multiply", "divide"):
        return _combined(a, b, 1 if name == "multiply" else -1, True) or _scaled(node, a, b)
    return _selected(node, *changes[1:]) if name in ("select", "choose") and a == _NONE else None


def _scaled(node: Apply, a: _Change, b: _Change) -> _Change | None:
    """A multiple of c, times or over a number that is the same everywhere."""
    change, number = (a, node.args[1]) if b == _NONE else (b, node.args[0])
    if number.indices or _NONE not in (a, b) or node.operation == "divide" and b != _NONE:
        return None
    name = number.code if isinstance(number, PlanValue) else getattr(number, "value", number)
    return _Change(frozenset(((unknown, node.operation, name), each) for unknown, each in change.rate))


def _selected(node: Apply, a: _Change, b: _Change) -> _Change | None:
    test, *branches = node.args
    for change, other in zip((a, b), branches[::-1]):
        if isinstance(other, NumberLiteral) and abs(other.value) == (0 if change.is_factor else math.inf):
            return change
    if a == b or not isinstance(test, PlanValue) or a.is_factor != b.is_factor:
        return a if a == b else None
    return _Change(frozenset({((test.code, a.rate, b.rate), 1)}), a.is_factor)
