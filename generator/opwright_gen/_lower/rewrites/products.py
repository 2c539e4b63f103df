"""A sum whose factors are expressions, or that has a mask, becomes a product of two plain tensors."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import permutations

from ..._model import operations as build
from ..._model.equations import (
    ENDLESS,
    AffineSubscript,
    Apply,
    Equation,
    ExprNode,
    Index,
    IndexValue,
    Named,
    NumberLiteral,
    Read,
    Reduce,
    Span,
    bare_indices,
    walk,
    whole_read,
)
from ..._model.narrowing import holds
from ..._model.renaming import at_position
from ..._model.syntax import joined
from .naming import Names, are_many, flag

_MOST_IN_WORD = 16
_FEW_ROWS = 4  # so many rows that share a factor pay for working it out once


def is_matrix_product(equation: Equation) -> bool:
    """Whether it sums terms of two tensors, each of which serves several results."""
    value = equation.value
    if not isinstance(value, Reduce) or value.kind not in ("sum", "mean") or value.window or value.spans:
        return False
    loads = [node for node in walk(value.value) if isinstance(node, Read | IndexValue)]
    tensors = {(n.tensor, n.indices): n for n in loads if isinstance(n, Read) and not n.children}
    if len(tensors) != 2 or any(not isinstance(node, Read) or node.children for node in loads):
        return False
    first, second = (indices - set(value.over) for _, indices in tensors)
    return bool(first - second) and bool(second - first)


def with_plain_factors(equations: Sequence[Equation], names: Names) -> list[Equation]:
    return [new for each in equations for new in _Product(each, names).equations()]


def _factors(node: ExprNode) -> Iterator[ExprNode]:
    if isinstance(node, Apply) and node.operation == "multiply" and node.args[0] is not node.args[1]:
        for arg in node.args:
            yield from _factors(arg) if arg.type == node.type else [arg]
    else:
        yield node


def _product(factors: Sequence[ExprNode]) -> ExprNode:
    return reduce(lambda a, b: build.apply("multiply", a, b), factors)


def _is_plain(node: ExprNode) -> bool:
    if isinstance(node, Apply) and node.operation == "convert":
        return _is_plain(node.args[0])
    return isinstance(node, Read) and not node.children


def _looks_up_matrix(total: Reduce, outer: Sequence[Index]) -> bool:
    """Whether it is a product of two tensors, one of which each row chooses a part of."""
    factors = list(_factors(total.value))
    chosen = [each for each in factors if isinstance(each, Read) and len(each.children) == 1]
    if len(factors) != 2 or len(chosen) != 1 or not any(map(_is_plain, factors)) or total.spans:
        return False
    [other] = (each for each in factors if each is not chosen[0])
    return chosen[0].children[0].indices <= set(outer) and bool(_subscripted(chosen[0]) - other.indices)


def _subscripted(root: ExprNode) -> frozenset[Index]:
    parts = (part for node in walk(root) if isinstance(node, Read) for part in node.subscripts)
    return frozenset[Index]().union(*(part.indices for part in parts if isinstance(part, AffineSubscript)))


def _unrolled(total: Reduce, row: Read, column: ExprNode) -> Reduce:
    """Each word of a packed factor is then loaded once, and shifted by constants."""
    joint = {index for n in walk(column) if isinstance(n, IndexValue) and len(n.of) > 1 for index in n.of}
    for index in (each for each in total.over if each not in _subscripted(column) | joint):
        is_plain = index in bare_indices(row) and None not in bare_indices(row) and len(total.over) > 1
        if is_plain and isinstance(index.axis, int) and 1 < index.axis <= _MOST_IN_WORD:
            factors = list(_factors(column.value if isinstance(column, Named) else column))
            term = _product([row, *(each for each in factors if index in each.indices)])
            terms = [at_position(term, index, position) for position in range(index.axis)]
            common = [each for each in factors if index not in each.indices]  # such as a block's scale
            value = _product([reduce(lambda a, b: build.apply("add", a, b), terms), *common])
            return replace(total, value=value, over=tuple(each for each in total.over if each != index))
    return total


class _Product:
    def __init__(self, equation: Equation, names: Names) -> None:
        self._equation, self._names, self._added = equation, names, list[Equation]()

    def equations(self) -> list[Equation]:
        whole, total = self._equation, self._equation.value
        if not isinstance(total, Reduce) or total.kind != "sum" or total.window or whole.is_output:
            return [whole]
        if _looks_up_matrix(total, whole.indices):
            return [replace(whole, is_apart=True)]
        if total.type.isdisjoint(self._names.real_types) or any(i.axis == ENDLESS for i in total.over):
            return [whole]
        term, tests = total.value, [holds(span) for span in total.spans if not span.is_hint]
        match term:
            case Apply(operation="select", args=(test, chosen, NumberLiteral(value=0))):
                term, tests = chosen, [*tests, test]
        mask = build.conjunction(tests) if tests else None
        sides = self._sides(list(_factors(term)), mask, total)
        if sides is None or mask is None and all(map(_is_plain, sides)):
            return [whole]
        return self._in_two_ways(total, sides[0], sides[1], mask)

    def _sides(self, factors: list[ExprNode], mask: ExprNode | None, total: Reduce) -> list[ExprNode] | None:
        """Two products of the factors, each without one index of the result. The mask suits the first."""
        outer, summed = self._equation.indices, set(total.over)
        for row, column in permutations(outer, 2):
            rows = [each for each in factors if column not in each.indices]
            columns = [each for each in factors if column in each.indices]
            is_split = not any(row in each.indices for each in columns) and any(
                row in f.indices for f in rows
            )
            if is_split and columns and (mask is None or column not in mask.indices):
                sides = [_product(rows), _product(columns)]
                if all(summed <= side.indices for side in sides):
                    return sides
        return None

    def _in_two_ways(
        self, total: Reduce, row: ExprNode, column: ExprNode, mask: ExprNode | None
    ) -> list[Equation]:
        """The plan chooses. With few rows, the sum as written reads each element once, and stores none."""
        whole, is_gradient = self._equation, self._names.is_gradient
        if mask is not None and is_gradient:
            row, column = self._with_finite_columns(total, row, column)
        row = row if mask is None else build.select(mask, row, build.number(0))
        # Indices that only choose among a word's bits come first, so that neighbouring words go together.
        subscripted = _subscripted(row) & _subscripted(column)
        summed = sorted(total.over, key=lambda index: index in subscripted)
        stored = [not _is_plain(side) or summed != list(total.over) for side in (row, column)]
        factors = [
            self._stored(stem, side, summed) if is_stored else side
            for stem, side, is_stored in zip(("rows", "columns"), (row, column), stored)
        ]
        product = Reduce(total.type, "sum", build.apply("multiply", *factors), tuple(summed))
        if mask is not None and is_gradient:  # it has no second way, which would part a chain
            return [*self._added, replace(whole, value=product, is_apart=True)]
        tiled = self._add("tiled", product)
        sharers = (b.indices - a.indices for a, b in ((row, column), (column, row)))
        tests = [are_many(_FEW_ROWS, each) for each in sharers]
        is_tiled = flag("is_tiled", joined(ast.And(), tests))
        if mask is not None:
            tiled = self._unless_spoilt(total, tiled, factors[1])
        elif isinstance(factors[0], Read) and not total.spans:
            total = _unrolled(total, factors[0], column)
        value = Apply(total.type, "choose", (is_tiled, tiled, self._add("plain", total)))
        return [*self._added, replace(whole, value=value)]

    def _with_finite_columns(
        self, total: Reduce, row: ExprNode, column: ExprNode
    ) -> tuple[ExprNode, ExprNode]:
        """For a gradient, which cannot look at a whole factor first. Terms that count pass on NaN instead."""
        whole, zero = self._equation, build.number(0.0)
        own = tuple(index for index in whole.indices if index in column.indices - row.indices)
        shared = (index for index in (*whole.indices, *total.over) if index in column.indices - set(own))
        zeros = Reduce(total.type, "sum", build.apply("multiply", column, zero), own)
        self._added.append(self._names.equation(whole, "spoilt", shared, zeros))
        finite = build.select(build.is_finite(column), column, zero)
        return build.apply("add", row, whole_read(self._added[-1])), finite

    def _unless_spoilt(self, total: Reduce, tiled: ExprNode, factor: ExprNode) -> ExprNode:
        """A mask drops an infinity or a NaN, and a product with 0 does not. So the sum is then as written."""
        read = next(node for node in walk(factor) if isinstance(node, Read))
        is_spoilt, zero = self._names.is_spoilt(self._equation, read, self._added), build.number(0)
        masks = [holds(span) for span in total.spans if not span.is_hint]
        term = build.select(build.conjunction(masks), total.value, zero) if masks else total.value
        span = Span(total.over[-1], zero, build.select(is_spoilt, build.number(ENDLESS), zero))
        return build.select(is_spoilt, self._add("exact", replace(total, value=term, spans=(span,))), tiled)

    def _stored(self, stem: str, side: ExprNode, summed: Sequence[Index]) -> Read:
        indices = [*(index for index in self._equation.indices if index in side.indices), *summed]
        value = side.value if isinstance(side, Named) else side
        value = build.convert(value, self._equation.value.type)
        self._added.append(replace(self._names.equation(self._equation, stem, indices, value), in_order=True))
        return whole_read(self._added[-1])

    def _add(self, stem: str, value: ExprNode) -> ExprNode:
        self._added.append(self._names.equation(self._equation, stem, self._equation.indices, value))
        return whole_read(self._added[-1])
