"""Finds the equations that need only the part of an axis that their masks leave.

Outside that part the masks are known. If every reduction along the axis then has the same term at all those
positions, and one such term does what many do, then it is enough to visit the part and one position more.
So a fully masked row and a NaN give what the formula gives.

A gradient may also sum over the rows, for each position on the axis. Such a *column sum* leaves out the rows
that discard the position.
"""

import ast
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import reduce

from ..._model import operations as build
from ..._model.equations import (
    ENDLESS,
    INT64,
    REAL,
    Apply,
    Equation,
    ExprNode,
    Index,
    Live,
    Named,
    NumberLiteral,
    Read,
    Reduce,
    Scatter,
    bare_indices,
    in_dependency_order,
    reads,
    walk,
    whole_read,
)
from ..._model.narrowing import Extent, extent_where, hull
from ..._model.syntax import PlanExpr, joined
from .naming import ON_CPU, Names, are_many
from .products import is_matrix_product

_LONG_AXIS, _MANY_ROWS = 128, 8
_KEEP_NOTHING = ("select", "choose", "add", "subtract", "negative", "convert")


class Outside(IntEnum):
    """What a value is wherever the masks discard."""

    NOTHING = -1  # exactly 0
    ZERO = 0  # or NaN, and the same at all those positions
    BELOW_ALL = 1  # -inf or NaN, likewise
    SAME = 2  # anything, likewise
    VARYING = 3


def with_live_ranges(equations: list[Equation], names: Names) -> list[Equation]:
    """For the first axis that suits."""
    remarks: dict[str, str] = {}
    nodes = walk(*(each.value for each in equations))
    tested = {index for node in nodes if _is_mask(node) for index in node.children[0].indices}
    for equation in equations:
        over = equation.value.over if isinstance(equation.value, Reduce) else ()
        for index in (i for i in over if i in tested and not names.is_group(i) and i.axis != ENDLESS):
            masked = _Masked(equations, equation, index, names.is_gradient)
            if (obstacle := masked.obstacle()) is None and (found := masked.equations(names)) is not None:
                return found
            if obstacle and masked.wasted is not None:
                remarks.setdefault(
                    masked.wasted.target, f"what its mask discards is still computed: {obstacle}"
                )
    return [replace(e, remarks=(remarks[e.target],)) if e.target in remarks else e for e in equations]


def _is_mask(node: ExprNode) -> bool:
    """A choice between a number and a value."""
    is_choice = isinstance(node, Apply) and node.operation == "select"
    return is_choice and sum(isinstance(arg, NumberLiteral) for arg in node.children[1:]) == 1


def _has(equation: Equation, index: Index) -> bool:
    return index in equation.indices or isinstance(equation.value, Reduce) and index in equation.value.over


class _Masked:
    def __init__(
        self, equations: Sequence[Equation], seed: Equation, index: Index, is_gradient: bool
    ) -> None:
        self._all, self._index, self._is_gradient = equations, index, is_gradient
        self._masked: dict[str, bool] = {}
        self._column_sums = {each.target for each in equations if is_gradient and self._sums_columns(each)}
        self._members = self._connected(seed)
        self._values = {each.target: each.value for each in self._members if self._hands_on(each)}
        self._known: dict[ExprNode, bool] = {}  # each mask, outside the part
        self._extents: list[tuple[Equation, Extent]] = []
        self._factors: list[tuple[Equation, Read]] = []  # their product with 0 is 0 only if they are finite
        self._outside: dict[ExprNode, Outside] = {}

    def _connected(self, seed: Equation) -> list[Equation]:
        """Those that hand values along the axis to each other, but for the factors that many rows share."""
        along = [each for each in self._all if _has(each, self._index)]
        found, count, products = {seed.target}, 0, {each.target for each in along if is_matrix_product(each)}
        while count != len(found):
            count = len(found)
            for reader in along:
                sources = {read.tensor for read in reads(reader)}
                for each in (e for e in along if e.target in sources and self._hands_on(e)):
                    is_narrower = self._is_gradient and set(each.indices) < set(reader.indices)
                    is_shared = (is_narrower or reader.target in products) and not self._has_mask(each)
                    if each.target in found or reader.target in found and not is_shared:
                        found |= {each.target, reader.target}
        return [each for each in along if each.target in found]

    def _has_mask(self, equation: Equation) -> bool:
        """Whether it, or what it reads along the axis, has a mask."""
        if equation.target not in self._masked:
            names = {read.tensor for read in reads(equation)} - {equation.target}
            sources = [each for each in self._all if each.target in names and self._index in each.indices]
            masks = filter(None, map(self._mask, walk(equation.value)))
            has_own = any(extent_where(test, not discards, self._index, ()) for test, discards in masks)
            self._masked[equation.target] = has_own or any(map(self._has_mask, sources))
        return self._masked[equation.target]

    def _sums_columns(self, equation: Equation) -> bool:
        is_sum = isinstance(equation.value, Reduce) and equation.value.kind == "sum"
        return is_sum and self._index in equation.indices and self._has_mask(equation)

    def _hands_on(self, equation: Equation) -> bool:
        """Whether its readers get just the part of the axis."""
        return self._index in equation.indices and equation.target not in self._column_sums

    def _mask(self, node: ExprNode) -> tuple[ExprNode, bool] | None:
        """Its test, and the outcome that gives a number in place of a value."""
        if _is_mask(node) and self._index in node.children[0].indices:
            return node.children[0], isinstance(node.children[1], NumberLiteral)
        return None

    @property
    def wasted(self) -> Equation | None:
        """A product that could save work, if there is a mask."""
        nodes = (node for each in self._members for node in walk(each.value) if node.type == REAL)
        tests = [mask[0] for mask in map(self._mask, nodes) if mask]
        has_mask = any(all(node.type.isdisjoint({"real", "T"}) for node in walk(test)) for test in tests)
        return next(filter(is_matrix_product, self._members), None) if has_mask else None

    def obstacle(self) -> str | None:
        if not self._are_in_place():
            return "masked values are an output, or are read at other subscripts"
        if not self._find_extents():
            return "the condition is no comparison of integers that bounds the index"
        if not all(map(self._may_skip, self._members)):
            return "discarded positions add to a result; they would not with -inf before exp, or with 0"
        return None

    def equations(self, names: Names) -> list[Equation] | None:
        """Only where there is no obstacle."""
        extent = reduce(hull, (each for _, each in self._extents))
        rows = extent.low.indices | extent.high.indices
        anchor = next((each for each, _ in self._extents if rows <= set(each.indices)), None)
        if anchor is None or not any(
            isinstance(e.value, Reduce) and self._saves_work(e) for e in self._members
        ):
            return None
        added, tests = list[Equation](), [extent.when, are_many(_LONG_AXIS, [self._index])]
        tests += [ON_CPU] if self._is_gradient else []  # a GPU runs a backward pass stage by stage
        one = build.number(1)
        low, high = build.apply("subtract", extent.low, one), build.apply("add", extent.high, one)
        for reader, factor in self._factors:
            is_spoilt = names.is_spoilt(reader, factor, added)
            low = build.select(is_spoilt, build.number(0), low)
            high = build.select(is_spoilt, build.number(ENDLESS), high)
            tests.append(are_many(_MANY_ROWS, set(reader.indices) - factor.indices))
        indices = [index for index in anchor.indices if index in rows]
        ends = [
            names.equation(anchor, n, indices, build.convert(v, INT64))
            for n, v in (("low", low), ("high", high))
        ]
        when = PlanExpr(joined(ast.And(), [test for test in tests if ast.unparse(test) != "True"]))
        # A backward pass leaves out what was saved, so all that have the rows hold their ends.
        holders = [e for e in self._members if rows <= set(e.indices)] if self._is_gradient else [anchor]
        marked = {
            each.target: replace(
                each, live=Live(self._index, tuple(map(whole_read, ends)) if each in holders else (), when)
            )
            for each in self._members
        }
        return in_dependency_order([*added, *ends, *(marked.get(each.target, each) for each in self._all)])

    def _saves_work(self, equation: Equation) -> bool:
        """A lone reduction skips by its own span."""
        return self._index in equation.indices or is_matrix_product(equation)

    def _are_in_place(self) -> bool:
        own = {each.target: each.indices for each in self._members if self._hands_on(each)}
        readers = [(each, read) for each in self._all for read in reads(each) if read.tensor in own]
        return (
            not any(isinstance(e.value, Scatter) or e.is_output and e.target in own for e in self._members)
            and not any(isinstance(e.value, Reduce) and e.value.window for e in self._members)
            and all(
                each in self._members and bare_indices(read) == own[read.tensor] for each, read in readers
            )
        )

    def _find_extents(self) -> bool:
        for each in self._members:
            over = each.value.over if isinstance(each.value, Reduce) and not self._is_gradient else ()
            others = {*over, *self._reduced_together()}
            for test, discards in filter(None, map(self._mask, walk(each.value))):
                if (extent := extent_where(test, not discards, self._index, others)) is not None:
                    self._known[test] = discards
                    self._extents.append((each, extent))
        return bool(self._extents)

    def _reduced_together(self) -> set[Index]:
        """A gradient's sums may run over the rows too, and that leaves each row its own part."""
        reductions = (each.value for each in self._members if isinstance(each.value, Reduce))
        overs = [set(each.over) for each in reductions if self._index in each.over]
        return set.intersection(*overs) if self._is_gradient else set.union(*overs)

    def _may_skip(self, equation: Equation) -> bool:
        total = equation.value
        if isinstance(total, Reduce) and equation.target in self._column_sums:
            is_product = isinstance(total.value, Apply) and total.value.operation == "multiply"
            return min(map(self._of, total.value.children if is_product else [total.value])) <= Outside.ZERO
        if not isinstance(total, Reduce) or self._index not in total.over:
            return True
        outside = self._of(total.value)
        for span in (s for s in total.spans if s.along == self._index and not s.is_hint):
            if outside == Outside.VARYING:  # the part must then hold the whole span
                self._extents.append((equation, Extent(span.low, span.high, ast.Constant(True))))
                return total.kind != "mean"
        if total.kind == "sum" and isinstance(term := total.value, Apply) and term.operation == "multiply":
            for zero, factor in (term.args, term.args[::-1]):
                is_given = (
                    isinstance(factor, Read) and factor.tensor not in self._values and not factor.children
                )
                if outside == Outside.VARYING and is_given and self._of(zero) <= Outside.ZERO:
                    assert isinstance(factor, Read)
                    self._factors.append((equation, factor))
                    return True
        worst: Mapping[str, Outside] = {"sum": Outside.BELOW_ALL, "max": Outside.SAME, "min": Outside.SAME}
        return total.kind in worst and outside <= worst[total.kind]

    def _of(self, node: ExprNode) -> Outside:
        if node not in self._outside:
            self._outside[node] = self._classified(node)
        return self._outside[node]

    def _classified(self, node: ExprNode) -> Outside:
        match node:
            case NumberLiteral(value=number):
                return {0: Outside.NOTHING, -math.inf: Outside.BELOW_ALL}.get(number, Outside.SAME)
            case _ if self._index not in node.indices:
                return Outside.SAME
            case Named(value=value):
                return self._of(value)
            case Read(tensor=name) if name in self._values:
                return self._of(self._values[name])
            case Apply(operation="select", args=(test, then, otherwise)) if test in self._known:
                return self._of(then if self._known[test] else otherwise)
            case Apply(
                operation="select", args=(Apply(operation="not_equal", args=(a, b)), _, otherwise)
            ) if self._of(a) == self._of(b) == Outside.NOTHING:
                return self._of(otherwise)
            case Apply(operation=name, args=args):
                return _applied(name, [self._of(arg) for arg in args])
        return Outside.VARYING


def _applied(operation: str, kinds: Sequence[Outside]) -> Outside:
    values = kinds[1:] if operation in ("select", "choose") else kinds
    if operation in _KEEP_NOTHING and all(kind == Outside.NOTHING for kind in values):
        return Outside.NOTHING
    if Outside.VARYING in kinds:
        return Outside.VARYING
    kinds = [max(kind, Outside.ZERO) for kind in kinds]
    first = kinds[0]
    if operation in ("select", "choose"):
        return kinds[1] if kinds[1] == kinds[2] else Outside.SAME
    if operation == "multiply" and Outside.ZERO in kinds or operation == "divide" and first == Outside.ZERO:
        return Outside.ZERO
    if (
        operation == "add"
        and Outside.BELOW_ALL in kinds
        or operation == "subtract"
        and first == Outside.BELOW_ALL
    ):
        return Outside.BELOW_ALL
    if operation in ("exp", "sigmoid") and first == Outside.BELOW_ALL:
        return Outside.ZERO
    keeps_zero = operation in ("convert", "negative", "absolute", "sqrt", "tanh") and first == Outside.ZERO
    return first if keeps_zero or operation == "stop_gradient" else Outside.SAME
