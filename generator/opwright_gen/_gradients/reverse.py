"""Reverse-mode differentiation: from an op's equations to those of its inputs' gradients."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from .._check.language.context import Context
from .._model import operations as build
from .._model.equations import (
    ELEMENTS,
    ENDLESS,
    INT64,
    REAL,
    AffineSubscript,
    Apply,
    Equation,
    ExprNode,
    Index,
    IndexValue,
    Named,
    PlanValue,
    Read,
    Reduce,
    Scatter,
    Sliding,
)
from .._model.narrowing import holds
from .._model.renaming import rename_indices
from .contributions import Contribution, Guard, merge, unless_zero
from .derivatives import DIFFERENTIABLE, ONE, PIECEWISE, ZERO, chain_rule, negative, over, plus, times
from .indices import as_value
from .kinks import Kinks
from .norms import kinks_of_norms


class NotDerivable(Exception):
    """The equations hold a scatter, a recurrence, a range with no axis, padding,
    an index map of a group, or weights within a window."""


class _TensorUse(NamedTuple):
    """A read within an equation that runs over `indices`, and the gradient that reaches it."""

    read: Read
    indices: tuple[Index, ...]
    contribution: Contribution


class Reversal:
    """Adds equations to `context`, which holds the forward ones."""

    def __init__(self, context: Context, inputs: Sequence[str], taken: set[str]) -> None:
        self._context, self._inputs, self._taken = context, inputs, taken
        self._forward = tuple(context.equations)
        self._kinks = Kinks(inputs, self._forward)
        self._norms = kinks_of_norms(self._forward)
        self._uses: dict[str, list[_TensorUse]] = defaultdict(list)
        self._varying = set(inputs)
        self._varies: dict[ExprNode, bool] = {}
        for equation in self._forward:
            if self.varies(equation.value):
                self._varying.add(equation.target)

    def varies(self, node: ExprNode) -> bool:
        """Whether the value can have a derivative in an input."""
        if node not in self._varies:
            is_flat = isinstance(node, Apply) and node.operation not in DIFFERENTIABLE
            if is_flat or not self._context.may_be_real(node.type):
                self._varies[node] = False
            elif isinstance(node, Read):
                self._varies[node] = node.tensor in self._varying
            else:
                self._varies[node] = any(map(self.varies, node.children))
        return self._varies[node]

    def fresh(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def sweep(self, seeds: Mapping[str, str]) -> dict[str, str]:
        """From the name of each output's gradient to that of each input's, less inputs that have none."""
        for equation in reversed(self._forward):
            name, indices = equation.target, equation.indices
            self._context.source = f"the gradient through {equation.source}"
            if name in seeds:
                whole = tuple(map(AffineSubscript.of, indices))
                seed = Contribution(Read(REAL, seeds[name], whole))
                self._uses[name].append(_TensorUse(Read(REAL, name, whole), indices, seed))
            if name in self._varying and (uses := self._uses[name]):
                total = self._total(name, indices)
                if not isinstance(total, Read):
                    total = self._context.define(self.fresh(f"{name}_grad"), indices, total)
                may_vanish = all(use.contribution.guards for use in uses)
                self._through_equation(
                    equation, Contribution(total, (unless_zero(total),) if may_vanish else ())
                )
        reached = [name for name in self._inputs if self._uses[name]]
        return {name: self._define_result(name) for name in reached or self._inputs[:1]}

    def _define_result(self, name: str) -> str:
        context, indices = self._context, list[Index]()
        for axis in context.readable[name].axes:
            indices.append(ELEMENTS if axis == "*" else context.new_index(axis, indices))
        context.source = f"the gradient of {name}"
        total = self._total(name, tuple(indices))
        return context.define(self.fresh(f"{name}_grad"), tuple(indices), total, is_output=True).tensor

    def _through_equation(self, equation: Equation, contribution: Contribution) -> None:
        value, indices = equation.value, equation.indices
        window = value.window if isinstance(value, Reduce) else None
        if isinstance(value, Scatter) or (window and window.inverse):
            raise NotDerivable
        if isinstance(value, Reduce):
            if any(index.axis == ENDLESS for index in value.over):
                raise NotDerivable
            g, guards = self._through_reduction(equation, value, contribution)
            within = (Guard("select", holds(span)) for span in value.spans if not span.is_hint)
            contribution = Contribution(g, (*guards, *within))
            indices, value = (*indices, *value.over), value.value
        contributions: dict[ExprNode, list[Contribution]] = defaultdict(list, {value: [contribution]})
        found: dict[tuple[str, object], list[_TensorUse]] = defaultdict(list)
        for node in self._parents_first(value):
            if isinstance(node, Read):
                found[node.tensor, node.subscripts] += [
                    _TensorUse(node, indices, part) for part in contributions[node]
                ]
            elif contributions[node]:
                for child, part in self._through_node(node, merge(contributions[node])):
                    contributions[child].append(part)
        for (name, _), uses in found.items():
            self._uses[name] += [self._out_of_window(uses, window)] if window and uses else uses

    def _out_of_window(self, uses: Sequence[_TensorUse], window: Sliding) -> _TensorUse:
        """Sums over the windows that hold the cell read, or over the cells for any other read."""
        read, indices, _ = uses[0]
        if window.tap in read.indices or {window.cell, window.position} <= read.indices:
            raise NotDerivable
        is_cell, contribution = window.cell in read.indices, merge([use.contribution for use in uses])
        summed = window.position if is_cell else window.cell
        kept = tuple(index for index in indices if index != summed)
        value = Reduce(REAL, "sum", contribution.guarded_value(), (summed,), replace(window, inverse=is_cell))
        total = self._context.define(self.fresh(f"{read.tensor}_grad_windows"), kept, value)
        return _TensorUse(
            read, kept, Contribution(total, (unless_zero(total),) if contribution.guards else ())
        )

    def _parents_first(self, root: ExprNode) -> list[ExprNode]:
        order: dict[ExprNode, None] = {}

        def visit(node: ExprNode) -> None:
            if node not in order and self.varies(node):
                for child in () if isinstance(node, Read) else reversed(node.children):
                    visit(child)
                order[node] = None

        visit(root)
        return list(reversed(order))

    def _through_node(
        self, node: ExprNode, contribution: Contribution
    ) -> Iterator[tuple[ExprNode, Contribution]]:
        g, guards = contribution
        if node in self._norms:
            guards = (*guards, unless_zero(node.children[0]))
        if isinstance(node, Named):
            yield node.value, contribution
        elif not isinstance(node, Apply):
            return
        elif node.operation == "absolute":
            yield node.args[0], Contribution(build.select(self._kinks.test(node), g, negative(g)), guards)
        elif node.operation in PIECEWISE:
            kind, test = "choose" if node.operation == "choose" else "select", self._kinks.test(node)
            for arg, is_taken in zip(node.args[-2:], (True, False)):
                yield arg, Contribution(g, (*guards, Guard(kind, test, is_taken)))
        elif node.operation == "multiply" and node.args[0] is node.args[1]:
            yield node.args[0], Contribution(times(g, times(build.number(2), node.args[0])), guards)
        else:
            for position, arg in enumerate(node.args):
                if self.varies(arg):
                    yield arg, Contribution(chain_rule(node, position, g), guards)

    def _through_reduction(
        self, equation: Equation, reduction: Reduce, contribution: Contribution
    ) -> Contribution:
        (g, guards), term = contribution, reduction.value

        def also(stem: str, kind: Any, value: ExprNode) -> ExprNode:
            type, spans = (
                INT64 if kind.startswith("arg") else REAL,
                (s for s in reduction.spans if not s.is_hint),
            )
            reduced = replace(reduction, type=type, kind=kind, value=value, spans=tuple(spans))
            return self._context.define(self.fresh(f"{equation.target}_{stem}"), equation.indices, reduced)

        if reduction.kind == "mean":
            lengths = (self._length(index, reduction.window) for index in reduction.over)
            return Contribution(over(g, reduce(times, lengths)), guards)
        if reduction.kind in ("max", "min"):
            winner = also("winner", f"arg{reduction.kind}", term)
            wins = build.apply("equal", IndexValue(INT64, reduction.over), winner)
            return Contribution(g, (*guards, Guard("select", wins)))
        if reduction.kind == "prod":
            # The product of the other terms, without dividing by a zero.
            is_zero = build.convert(build.apply("equal", term, ZERO), REAL)
            nonzero = build.select(term, term, ONE)
            zeros, rest = also("zeros", "sum", is_zero), also("rest", "prod", nonzero)
            others = build.select(build.apply("equal", zeros, is_zero), over(rest, nonzero), ZERO)
            return Contribution(times(g, others), guards)
        return contribution

    def _length(self, index: Index, window: Sliding | None) -> ExprNode:
        if window and index == window.cell:
            return Read(frozenset({"int32"}), "_cells", (AffineSubscript.of(window.position),))
        if isinstance(index.axis, int):
            return build.number(index.axis)
        return PlanValue(INT64, index.axis, self._context.length(index.axis))

    def _total(self, name: str, indices: tuple[Index, ...]) -> ExprNode:
        """The sum over every use of a tensor, at these indices."""
        by_read: dict[tuple[object, ...], list[_TensorUse]] = defaultdict(list)
        for use in self._uses[name]:
            by_read[use.read.subscripts, use.indices].append(use)
        sums: dict[tuple[Index, ...], list[ExprNode]] = defaultdict(list)
        for uses in by_read.values():
            term = merge([use.contribution for use in uses]).guarded_value()
            term, others, places = self._move_to_indices(uses[0], term, indices)
            if places:
                scatter = Scatter(REAL, "sum", term, others, places, ZERO)
                term, others = self._context.define(self.fresh(f"{name}_grad_part"), indices, scatter), ()
            sums[others].append(term)
        total: ExprNode = ZERO
        for others, terms in sums.items():
            term = reduce(plus, terms)
            if others:
                summed = Reduce(REAL, "sum", term, others)
                term = self._context.define(self.fresh(f"{name}_grad_sum"), indices, summed)
            total = plus(total, term)
        return total

    def _plain(self, subscript: AffineSubscript) -> Index | None:
        """The index that is the whole subscript. A window's position may stand for the cell in its place."""
        window = self._context.spec.window
        positions = (index for index in subscript.indices if window and index.axis == window.positions)
        return subscript.bare or next(
            (i for i in positions if AffineSubscript.of(i).code == subscript.code), None
        )

    def _move_to_indices(
        self, use: _TensorUse, term: ExprNode, indices: tuple[Index, ...]
    ) -> tuple[ExprNode, tuple[Index, ...], tuple[tuple[Index, ExprNode], ...]]:
        """A use's gradient at the tensor's own indices, the indices left to sum, and where it scatters."""
        if use.read.is_piecewise:
            raise NotDerivable
        names: dict[Index, Index] = {}
        places: list[tuple[Index, ExprNode]] = []
        for own, part in zip(indices, use.read.subscripts):
            if isinstance(part, ExprNode):
                places.append((own, part))
            elif (index := self._plain(part)) and index not in names:
                names[index] = own
            elif self._context.is_group(own.axis) and not part.bare:
                raise NotDerivable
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
        return term, tuple(others), tuple(scattered)
