"""The gradient through a scatter: each term looks up that of the place which it went to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from .._check.language.context import Context
from .._model import operations as build
from .._model.equations import (
    ENDLESS,
    INT64,
    REAL,
    Check,
    Equation,
    ExprNode,
    IndexValue,
    Read,
    Scatter,
    whole_read,
)
from .._model.narrowing import holds
from .contributions import Contribution, Guard
from .derivatives import ZERO, as_zero_count, other_factors, times, unless_it_is_zero

_INITIAL, _NONE = build.number(-1), build.number(ENDLESS)  # in place of a winner's position


class ScatterGradient:
    """`define` adds an equation at the scatter's own indices."""

    def __init__(self, context: Context, equation: Equation, define: Callable[[str, ExprNode], Read]) -> None:
        assert isinstance(equation.value, Scatter)
        self._context, self._equation, self._scatter, self._define = context, equation, equation.value, define
        tests = [holds(span) for span in self._scatter.spans if not span.is_hint]
        tests += [self._scatter.condition] if self._scatter.condition else []
        self._counts = build.conjunction(tests) if tests else None

    def contributions(self, g: Read) -> tuple[Contribution, Contribution]:
        """Those of a term and of the initial value."""
        scatter, guards = self._scatter, () if self._counts is None else (Guard("select", self._counts),)
        if scatter.kind == "sum":
            return Contribution(self._at_place(g), guards), Contribution(g)
        if scatter.kind == "prod":
            zeros = self._also("zeros", "sum", as_zero_count(scatter.value), as_zero_count(scatter.initial))
            rest = self._also(
                "rest", "prod", unless_it_is_zero(scatter.value), unless_it_is_zero(scatter.initial)
            )
            others = other_factors(scatter.value, self._at_place(zeros), self._at_place(rest))
            of_initial = _unless_unused(g, other_factors(scatter.initial, zeros, rest))
            return Contribution(_unless_unused(self._at_place(g), others), guards), Contribution(of_initial)
        position = IndexValue(INT64, scatter.over)
        winner = self._winner(position)
        wins = Guard("select", build.apply("equal", self._at_place(winner), position))
        stays = Guard("select", build.apply("equal", winner, _INITIAL))
        return Contribution(self._at_place(g), (*guards, wins)), Contribution(g, (stays,))

    def _winner(self, position: ExprNode) -> Read:
        """Of equal values, the first."""
        scatter, result = self._scatter, whole_read(self._equation)
        if scatter.kind == "last":
            return self._also("winner", "last", position, _INITIAL)
        term = build.select(build.apply("equal", scatter.value, self._at_place(result)), position, _NONE)
        return self._also(
            "winner",
            "min",
            term,
            build.select(build.apply("equal", scatter.initial, result), _INITIAL, _NONE),
        )

    def _also(self, stem: str, kind: Any, value: ExprNode, initial: ExprNode) -> Read:
        type = INT64 if stem == "winner" else REAL
        return self._define(stem, replace(self._scatter, type=type, kind=kind, value=value, initial=initial))

    def _at_place(self, read: Read) -> Read:
        places = {
            index: Check(INT64, place, self._context.extent(index.axis), self._counts, self._equation.target)
            for index, place in self._scatter.places
        }
        parts = zip(self._equation.indices, read.subscripts)
        return replace(read, subscripts=tuple(places.get(index, part) for index, part in parts))


def _unless_unused(g: Read, others: ExprNode) -> ExprNode:
    """A product that no branch selects has a `g` of 0, and gives 0 even if it overflowed."""
    return times(g, build.select(g, others, build.select(build.is_finite(others), others, ZERO)))
