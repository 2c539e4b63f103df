"""A tensor's gradient, gathered from all its uses by sums and scatters."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from .._check.language.context import Context
from .._model import operations as build
from .._model.equations import (
    ELEMENTS,
    ENDLESS,
    INT64,
    REAL,
    AffineSubscript,
    ExprNode,
    Index,
    IndexValue,
    Read,
    Reduce,
    Scatter,
    Span,
    bare_indices,
    walk,
)
from .._model.renaming import rename_indices
from .contributions import Contribution, merge
from .derivatives import ZERO, factors_of, plus
from .indices import as_value
from .refusal import NotDerivable


class TensorUse(NamedTuple):
    """A read within an equation that runs over `indices`, and the gradient that reaches it."""

    read: Read
    indices: tuple[Index, ...]
    contribution: Contribution
    spans: tuple[Span, ...] = ()  # the contribution has them as guards too


class _Moved(NamedTuple):
    """A use's gradient at the tensor's own indices."""

    term: ExprNode
    others: tuple[Index, ...]  # those left to sum
    places: tuple[tuple[Index, ExprNode], ...]  # where it scatters
    spans: tuple[Span, ...]


class Total:
    def __init__(self, context: Context, fresh: Callable[[str], str], name: str) -> None:
        self._context, self._fresh, self._name = context, fresh, name

    def of(self, uses: Sequence[TensorUse], indices: tuple[Index, ...]) -> ExprNode:
        """The sum over all uses, at these indices. A matrix product keeps a sum of its own, for its tiles."""
        parts = [self._product(use, indices) for use in uses if _is_product(use)]
        alike: dict[tuple[object, ...], list[TensorUse]] = defaultdict(list)
        for use in (use for use in uses if not _is_product(use)):
            alike[use.read.subscripts, use.indices, use.spans].append(use)
        sums: dict[tuple[Index, ...], list[ExprNode]] = defaultdict(list)
        for same in alike.values():
            moved = self._moved(same[0], merge([use.contribution for use in same]).guarded_value(), indices)
            term, others = self._scattered_or_spanned(moved, indices)
            sums[others].append(term)
        parts += [self._summed(reduce(plus, terms), others, indices) for others, terms in sums.items()]
        return reduce(plus, parts, ZERO)

    def _product(self, use: TensorUse, indices: tuple[Index, ...]) -> ExprNode:
        """With two indices of one axis, it keeps the use's, so that a mask's rows and columns stay such."""
        own = tuple(index for index in bare_indices(use.read) if index)
        summed = set(use.indices) - set(own)
        names = indices if {each.axis for each in own}.isdisjoint(each.axis for each in summed) else own
        value, guards = use.contribution
        outside = tuple(g for g in guards if g.operation == "select" and summed.isdisjoint(g.test.indices))
        term = Contribution(value, tuple(g for g in guards if g not in outside)).guarded_value()
        term, others = self._scattered_or_spanned(self._moved(use, term, names), names)
        total = rename_indices(self._summed(term, others, names), dict(zip(names, indices)))
        renamed = (g._replace(test=rename_indices(g.test, dict(zip(own, indices)))) for g in outside)
        return Contribution(total, tuple(renamed)).guarded_value()

    def _summed(self, term: ExprNode, others: tuple[Index, ...], indices: tuple[Index, ...]) -> ExprNode:
        return self._define("sum", indices, Reduce(REAL, "sum", term, others)) if others else term

    def _scattered_or_spanned(
        self, moved: _Moved, indices: tuple[Index, ...]
    ) -> tuple[ExprNode, tuple[Index, ...]]:
        """What is left for a plain sum."""
        term, others, places, spans = moved
        if places:
            return self._define(
                "part", indices, Scatter(REAL, "sum", term, others, places, ZERO, None, spans)
            ), ()
        if not spans:
            return term, others
        total = Reduce(REAL, "sum", term, tuple(span.along for span in spans), spans=spans)
        left = tuple(index for index in others if index not in total.over)
        return self._define("span", tuple(i for i in (*left, *indices) if i in total.indices), total), left

    def _define(self, stem: str, indices: tuple[Index, ...], value: ExprNode) -> Read:
        return self._context.define(self._fresh(f"{self._name}_grad_{stem}"), indices, value)

    def _plain(self, subscript: AffineSubscript | ExprNode) -> Index | None:
        """The index that is the whole subscript. That may be a window's tap, or its position for a cell."""
        if isinstance(subscript, ExprNode):
            return None
        window = self._context.spec.window
        positions = (
            index for index in subscript.indices if window and index.axis in (window.positions, window.size)
        )
        return subscript.bare or next(
            (i for i in positions if AffineSubscript.of(i).code == subscript.code), None
        )

    def _moved(self, use: TensorUse, term: ExprNode, indices: tuple[Index, ...]) -> _Moved:
        if use.read.is_piecewise:
            raise NotDerivable("it pads a group of axes")
        plain = [*map(self._plain, use.read.subscripts)]
        spans = [span for span in use.spans if _is_worth_keeping(span, plain)]
        names: dict[Index, Index] = {}
        places: list[tuple[Index, ExprNode]] = []
        for own, part, index in zip(indices, use.read.subscripts, plain):
            if isinstance(part, ExprNode):
                places.append((own, part))
            elif index and index not in names and all(span.along != index for span in spans):
                names[index] = own
            elif self._context.is_group(own.axis) and not part.bare:
                raise NotDerivable("it computes a subscript of a group of axes")
            else:
                places.append((own, as_value(part)))
        others: list[Index] = []
        for old in (old for old in use.indices if old not in names):
            taken = [*indices, *others]
            names[old] = old if old == ELEMENTS else self._context.new_index(old.axis, taken)
            others.append(names[old])
        term, scattered = rename_indices(term, names), []
        for own, place in ((own, rename_indices(place, names)) for own, place in places):
            if place.indices.isdisjoint(others):
                term = build.select(build.apply("equal", IndexValue(INT64, (own,)), place), term, ZERO)
            else:
                scattered.append((own, place))
        spans = [
            Span(names[s.along], rename_indices(s.low, names), rename_indices(s.high, names)) for s in spans
        ]
        return _Moved(term, tuple(others), tuple(scattered), tuple(spans))


def _is_worth_keeping(span: Span, plain: Sequence[Index | None]) -> bool:
    """As a mask, a ragged range would cost its whole axis for each row."""
    is_ragged = any(isinstance(node, Read) for node in walk(span.low, span.high))
    return span.along.axis == ENDLESS or is_ragged and not span.low.indices | span.high.indices <= set(plain)


def _is_product(use: TensorUse) -> bool:
    """Whether each of two factors has a summed index, and one of the tensor's that the other lacks."""
    own = set(bare_indices(use.read))
    if None in own or len(own) < len(use.read.subscripts):
        return False
    factors = [each.indices for each in factors_of(use.contribution.value)]
    return any((a - b) & own and (b - a) & own and (a & b) - own for a, b in combinations(factors, 2))
