"""The part of an axis that a condition leaves, as `j <= i` does for `j`."""

import ast
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from . import operations as build
from .equations import (
    INT64,
    Apply,
    Check,
    ExprNode,
    Index,
    IndexValue,
    Named,
    NumberLiteral,
    PlanValue,
    Span,
    in_order,
)
from .syntax import PlanExpr, joined, negated

_FAR = 1 << 61  # beyond any axis, and yet no sum with it wraps
_START, _END, _ONE, _TRUE = build.number(0), build.number(_FAR), build.number(1), ast.Constant(True)
# A comparison as `smaller + gap <= larger`: which argument is the smaller, and the gap.
_ORDERS = {"less": (0, 1), "less_equal": (0, 0), "greater": (1, 1), "greater_equal": (1, 0)}


class Extent(NamedTuple):
    """Holds all the positions where a test has some outcome."""

    low: ExprNode
    high: ExprNode
    when: ast.expr  # plan code: it may be less than the whole axis


def holds(span: Span) -> ExprNode:
    return build.between(IndexValue(INT64, (span.along,)), span.low, span.high)


def implied_span(test: ExprNode, index: Index, reduced: Collection[Index]) -> Span | None:
    extent = extent_where(test, True, index, reduced)
    return extent and Span(index, extent.low, extent.high, is_hint=True)


def extent_where(test: ExprNode, outcome: bool, index: Index, reduced: Collection[Index]) -> Extent | None:
    """Its ends depend on none of the `reduced` indices. None if the test does not bound the index."""
    match test:
        case Named(value=value):
            return extent_where(value, outcome, index, reduced)
        case Apply(operation="logical_not", args=(operand,)):
            return extent_where(operand, not outcome, index, reduced)
        case Apply(operation="both" | "either" as name, args=parts):
            found = [extent_where(part, outcome, index, reduced) for part in parts]
            if (name == "both") == outcome:
                return _common(found[0], found[1])
            return _either(parts, found, outcome, {index, *reduced})
        case Apply(operation=name, args=sides) if name in _ORDERS and all(map(_is_signed_integer, sides)):
            first, gap = _ORDERS[name]
            first, gap = (first, gap) if outcome else (1 - first, 1 - gap)
            smaller, larger = _unnamed(sides[first]), sides[1 - first]
            if isinstance(smaller, Apply) and smaller.operation == "absolute":
                both = smaller.args[0], build.negative(smaller.args[0])
                return _common(*(_bound(each, larger, gap, index, reduced) for each in both))
            return _bound(smaller, larger, gap, index, reduced)
    return None


def hull(a: Extent, b: Extent) -> Extent:
    low, high = build.apply("minimum", a.low, b.low), build.apply("maximum", a.high, b.high)
    return Extent(low, high, _joined(ast.And(), a.when, b.when))


def flag_of(test: ExprNode) -> PlanValue | None:
    """If only the plan has a say in the test."""
    match test:
        case Apply(operation="not_equal", args=(PlanValue() as flag, NumberLiteral(value=0))):
            is_truth = isinstance(flag.code, PlanExpr) and ast.unparse(flag.code.tree).startswith(
                "helpers.bool("
            )
            return flag if is_truth else None
    return None


def _joined(operator: ast.boolop, a: ast.expr, b: ast.expr) -> ast.expr:
    if _TRUE in (a, b):
        return _TRUE if isinstance(operator, ast.Or) else b if a is _TRUE else a
    return a if ast.unparse(a) == ast.unparse(b) else joined(operator, [a, b])


def _common(a: Extent | None, b: Extent | None) -> Extent | None:
    if a is None or b is None:
        return a or b
    low = b.low if a.low is _START else a.low if b.low is _START else build.apply("maximum", a.low, b.low)
    high = b.high if a.high is _END else a.high if b.high is _END else build.apply("minimum", a.high, b.high)
    return Extent(low, high, _joined(ast.Or(), a.when, b.when))


def _either(
    parts: Sequence[ExprNode], found: Sequence[Extent | None], outcome: bool, varying: Collection[Index]
) -> Extent | None:
    """Where one part with that outcome is enough."""
    if found[0] is not None and found[1] is not None:
        return hull(found[0], found[1])
    for part, extent in zip(parts, found[::-1]):
        if extent is not None and part.indices.isdisjoint(varying):
            flag, when = flag_of(part), extent.when
            if flag is not None and isinstance(flag.code, PlanExpr):
                when = _joined(ast.And(), negated(flag.code.tree) if outcome else flag.code.tree, when)
            settles = _unchecked(part if outcome else build.apply("logical_not", part))
            low = _START if extent.low is _START else build.select(settles, _START, extent.low)
            return Extent(
                low, _END if extent.high is _END else build.select(settles, _END, extent.high), when
            )
    return None


def _bound(
    smaller: ExprNode, larger: ExprNode, gap: int, index: Index, reduced: Collection[Index]
) -> Extent | None:
    """Where `smaller + gap <= larger`, if that is `sign * factor * index + rest >= gap`."""
    terms = [*_terms(larger, 1), *_terms(smaller, -1)]
    own = [(sign, _factor(term, index)) for sign, term in terms if index in term.indices]
    # To take an index away can only make the test false, so such a term is left out.
    others = [
        (sign, _unchecked(term))
        for sign, term in terms
        if index not in term.indices
        and not (sign < 0 and isinstance(term, IndexValue) and {*term.of} <= {*reduced})
    ]
    if len(own) != 1 or (factor := own[0][1]) is None or any(t.indices & {*reduced} for _, t in others):
        return None
    rest = reduce(_added, others, build.convert(build.number(-gap), INT64))
    rest = build.apply("minimum", build.apply("maximum", rest, build.number(-_FAR)), _END)
    steps = rest if factor is _ONE else build.apply("floor_divide", rest, factor)
    if own[0][0] > 0:
        return Extent(build.negative(steps), _END, _TRUE)
    return Extent(_START, build.apply("add", steps, _ONE), _TRUE)


def _factor(term: ExprNode, index: Index) -> ExprNode | None:
    """By which the index is multiplied, if that is a positive number or the length of an axis."""
    if isinstance(term, Apply) and term.operation == "multiply":
        for own, factor in (term.args, term.args[::-1]):
            is_length = isinstance(factor, PlanValue) and factor.is_length
            if _is(own, index) and (is_length or isinstance(factor, NumberLiteral) and factor.value > 0):
                return factor
    return _ONE if _is(term, index) else None


def _unnamed(node: ExprNode) -> ExprNode:
    return _unnamed(node.value) if isinstance(node, Named) else node


def _is(term: ExprNode, index: Index) -> bool:
    return isinstance(term, IndexValue) and term.of == (index,)


def _added(total: ExprNode, signed: tuple[int, ExprNode]) -> ExprNode:
    return build.apply("add" if signed[0] > 0 else "subtract", total, signed[1])


def _is_signed_integer(node: ExprNode) -> bool:
    return node.type <= {"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32"}


def _terms(node: ExprNode, sign: int) -> Iterator[tuple[int, ExprNode]]:
    match _unnamed(node):
        case Apply(operation="add" | "subtract" as name, args=(left, right)):
            yield from _terms(left, sign)
            yield from _terms(right, sign if name == "add" else -sign)
        case Apply(operation="negative", args=(operand,)):
            yield from _terms(operand, -sign)
        case other:
            yield sign, other


def _unchecked(root: ExprNode) -> ExprNode:
    """With guarded checks that never fail: their guards may name the index, and the test has them too."""
    never, new = build.apply("less", build.number(1), build.number(0)), dict[ExprNode, ExprNode]()
    for node in in_order(root):
        new[node] = node.with_children([new[child] for child in node.children])
        if isinstance(check := new[node], Check) and check.guard is not None:
            new[node] = replace(check, guard=never)
    return new[root]
