"""The spans that a reduction's condition implies, as `j <= i` does for `j`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from . import operations as build
from .equations import INT64, Apply, Check, ExprNode, Index, IndexValue, Named, Span, in_order

_FAR = 1 << 61  # beyond any axis, and yet no sum with it wraps
# A comparison as `smaller + gap <= larger`: which argument is the smaller, and the gap.
_ORDERS = {"less": (0, 1), "less_equal": (0, 0), "greater": (1, 1), "greater_equal": (1, 0)}


def implied_span(test: ExprNode, index: Index, reduced: Sequence[Index]) -> Span | None:
    """Its ends depend on none of the `reduced` indices."""
    lows, highs = [], []
    for smaller, larger, gap in _inequalities(test):
        terms = [*_terms(larger, 1), *_terms(smaller, -1)]
        own = [sign for sign, term in terms if _is(term, index)]
        others = [(sign, _unchecked(term)) for sign, term in terms if not _is(term, index)]
        if len(own) == 1 and all(term.indices.isdisjoint(reduced) for _, term in others):
            # own * index + rest >= gap
            rest = reduce(_added, others, build.convert(build.number(0), INT64))
            rest = build.apply(
                "minimum", build.apply("maximum", rest, build.number(-_FAR)), build.number(_FAR)
            )
            if own[0] > 0:
                lows.append(build.apply("subtract", build.number(gap), rest))
            else:
                highs.append(build.apply("add", rest, build.number(1 - gap)))
    if not lows and not highs:
        return None
    low = reduce(lambda a, b: build.apply("maximum", a, b), lows or [build.number(0)])
    high = reduce(lambda a, b: build.apply("minimum", a, b), highs or [build.number(_FAR)])
    return Span(index, low, high, is_hint=True)


def _is(term: ExprNode, index: Index) -> bool:
    return isinstance(term, IndexValue) and term.of == (index,)


def _added(total: ExprNode, signed: tuple[int, ExprNode]) -> ExprNode:
    return build.apply("add" if signed[0] > 0 else "subtract", total, signed[1])


def _inequalities(test: ExprNode) -> Iterator[tuple[ExprNode, ExprNode, int]]:
    """Those between integers that must all hold."""
    match test:
        case Named(value=value):
            yield from _inequalities(value)
        case Apply(operation="both", args=parts):
            for part in parts:
                yield from _inequalities(part)
        case Apply(operation=name, args=sides) if name in _ORDERS and all(map(_is_signed_integer, sides)):
            first, gap = _ORDERS[name]
            smaller, larger = sides[first], sides[1 - first]
            if isinstance(smaller, Apply) and smaller.operation == "absolute":
                yield smaller.args[0], larger, gap
                yield build.negative(smaller.args[0]), larger, gap
            else:
                yield smaller, larger, gap


def _is_signed_integer(node: ExprNode) -> bool:
    return node.type <= {"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32"}


def _terms(node: ExprNode, sign: int) -> Iterator[tuple[int, ExprNode]]:
    match node:
        case Apply(operation="add" | "subtract" as name, args=(left, right)):
            yield from _terms(left, sign)
            yield from _terms(right, sign if name == "add" else -sign)
        case Apply(operation="negative", args=(operand,)):
            yield from _terms(operand, -sign)
        case _:
            yield sign, node


def _unchecked(root: ExprNode) -> ExprNode:
    """With guarded checks that never fail: their guards may name the index, and the test has them too."""
    never, new = build.apply("less", build.number(1), build.number(0)), dict[ExprNode, ExprNode]()
    for node in in_order(root):
        new[node] = node.with_children([new[child] for child in node.children])
        if isinstance(check := new[node], Check) and check.guard is not None:
            new[node] = replace(check, guard=never)
    return new[root]
