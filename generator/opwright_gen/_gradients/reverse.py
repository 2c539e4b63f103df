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
    bare_indices,
    in_order,
    whole_read,
)
from .._model.narrowing import holds
from .._model.renaming import rename_indices
from .contributions import Contribution, Guard, merge, unless_zero
from .derivatives import (
    DIFFERENTIABLE,
    PIECEWISE,
    ZERO,
    as_zero_count,
    chain_rule,
    negative,
    other_factors,
    over,
    plus,
    times,
    unless_it_is_zero,
)
from .indices import as_value, without_edges
from .kinks import Kinks
from .norms import kinks_of_norms
from .refusal import NotDerivable
from .scatters import ScatterGradient
from .steps import Carry, as_lookup, earlier_reads, from_later_step, with_true_recurrences
from .windows import at_taps


class _TensorUse(NamedTuple):
    """A read within an equation that runs over `indices`, and the gradient that reaches it."""

    read: Read
    indices: tuple[Index, ...]
    contribution: Contribution


class Reversal:
    """Adds equations to `context`, which holds the forward ones."""

    def __init__(self, context: Context, inputs: Sequence[str], taken: set[str]) -> None:
        self._context, self._inputs, self._taken = context, inputs, taken
        self._uses: dict[str, list[_TensorUse]] = defaultdict(list)
        self._varying, count = set(inputs), 0
        self._varies: dict[ExprNode, bool] = {}
        while count != len(self._varying):  # a recurrence reads what comes later
            count, self._varies = len(self._varying), {}
            for equation in context.equations:
                if self.varies(equation.value):
                    self._varying.add(equation.target)
        self._carries: dict[ExprNode, Carry] = {}  # by the lookup that stands for the read of an earlier step
        self._forward = [*map(self._reversible, context.equations)]
        self._kinks = Kinks(inputs, self._forward)
        self._norms = kinks_of_norms(self._forward)

    def _reversible(self, equation: Equation) -> Equation:
        """With lookups in place of padded reads and of those of earlier steps."""
        context, new = self._context, dict[ExprNode, ExprNode]()
        carried = earlier_reads(equation.value, self.varies)
        for old in in_order(equation.value):
            new[old] = node = old.with_children([new[child] for child in old.children])
            if isinstance(node, Read) and node.earlier:
                new[old] = as_lookup(context, node)
            elif isinstance(node, Read) and node.is_piecewise and self.varies(old):
                new[old] = without_edges(context, node)
            if isinstance(old, Read) and isinstance(node, Read) and old in carried:
                state = next(each for each in context.equations if each.target == node.tensor)
                carry = self._carries[new[old]] = Carry(self.fresh(f"{node.tensor}_grad_carry"), node)
                later = from_later_step(context, carry, state, carried[old])
                self._uses[node.tensor].append(_TensorUse(whole_read(state), state.indices, later))
        return replace(equation, value=new[equation.value])

    def varies(self, node: ExprNode) -> bool:
        """Whether the value can have a derivative in an input."""
        if node not in self._varies:
            is_flat = isinstance(node, Apply) and node.operation not in DIFFERENTIABLE
            if is_flat or not self._context.may_be_real(node.type):
                self._varies[node] = False
            elif isinstance(node, Read):
                self._varies[node] = not self._varying.isdisjoint([node.tensor, node.outside])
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
                is_whole = isinstance(total, Read) and bare_indices(total) == indices
                if not (is_whole if isinstance(equation.value, Scatter) else isinstance(total, Read)):
                    total = self._context.define(self.fresh(f"{name}_grad"), indices, total)
                may_vanish = all(use.contribution.guards for use in uses)
                self._through_equation(
                    equation, Contribution(total, (unless_zero(total),) if may_vanish else ())
                )
        for carry in self._carries.values():
            indices = next(each.indices for each in self._forward if each.target == carry.read.tensor)
            self._context.source = f"the gradient that {carry.read.tensor} has from later steps"
            self._context.define(carry.name, indices, build.convert(self._total(carry.name, indices), REAL))
        if self._carries:
            self._context.equations = with_true_recurrences(self._context, self._context.equations)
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
        if isinstance(value, Reduce | Scatter) and any(index.axis == ENDLESS for index in value.over):
            raise NotDerivable("the index of a `range` is no whole subscript")
        if isinstance(value, Scatter):
            return self._through_scatter(equation, value, contribution)
        if isinstance(value, Reduce):
            if window and window.inverse and value.kind != "sum":
                raise NotDerivable(f"it takes a {value.kind} over the windows that hold a cell")
            g, guards = self._through_reduction(equation, value, contribution)
            within = (Guard("select", holds(span)) for span in value.spans if not span.is_hint)
            contribution = Contribution(g, (*guards, *within))
            indices, value = (*indices, *value.over), value.value
        self._through_value(value, indices, contribution, window)

    def _through_scatter(self, equation: Equation, scatter: Scatter, contribution: Contribution) -> None:
        def define(stem: str, value: ExprNode) -> Read:
            return self._context.define(self.fresh(f"{equation.target}_{stem}"), equation.indices, value)

        assert isinstance(contribution.value, Read)
        of_term, of_initial = ScatterGradient(self._context, equation, define).contributions(
            contribution.value
        )
        outer = [index for index in equation.indices if index not in dict(scatter.places)]
        self._through_value(scatter.value, (*outer, *scatter.over), of_term)
        self._through_value(scatter.initial, equation.indices, of_initial)

    def _through_value(
        self,
        value: ExprNode,
        indices: tuple[Index, ...],
        contribution: Contribution,
        window: Sliding | None = None,
    ) -> None:
        contributions: dict[ExprNode, list[Contribution]] = defaultdict(list, {value: [contribution]})
        found: dict[tuple[str, object], list[_TensorUse]] = defaultdict(list)
        for node in self._parents_first(value):
            if isinstance(node, Read):
                name, read = self._carries.get(node, (node.tensor, node))
                found[name, read.subscripts] += [
                    _TensorUse(read, indices, part) for part in contributions[node]
                ]
            elif contributions[node]:
                for child, part in self._through_node(node, merge(contributions[node])):
                    contributions[child].append(part)
        for (name, _), uses in found.items():
            self._uses[name] += [self._out_of_window(uses, window)] if window and uses else uses

    def _out_of_window(self, uses: Sequence[_TensorUse], window: Sliding) -> _TensorUse:
        """Sums over the windows that hold the cell read, or over the cells for any other read."""
        read, indices, _ = uses[0]
        if len(read.indices & {window.cell, window.position, window.tap}) > 1:
            raise NotDerivable("one read moves with several of a window's position, cell and tap")
        is_cell, contribution = window.cell in read.indices, merge([use.contribution for use in uses])
        term = contribution.guarded_value()
        if window.tap in read.indices:
            taps = tuple(window.tap if index == window.cell else index for index in indices)
            return _TensorUse(read, taps, Contribution(at_taps(term, window)))
        # With weights, the other sums join the window's, so that it is a convolution.
        moving = {*read.indices, window.cell, window.position}
        others = [index for index in indices if index not in moving and window.tap in term.indices]
        summed = (*others, window.position if is_cell else window.cell)
        kept = tuple(index for index in indices if index not in summed)
        value = Reduce(REAL, "sum", term, summed, replace(window, inverse=is_cell))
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
            zeros, rest = (
                also("zeros", "sum", as_zero_count(term)),
                also("rest", "prod", unless_it_is_zero(term)),
            )
            return Contribution(times(g, other_factors(term, zeros, rest)), guards)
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
        """The index that is the whole subscript. That may be a window's tap, or its position for a cell."""
        window = self._context.spec.window
        positions = (
            index for index in subscript.indices if window and index.axis in (window.positions, window.size)
        )
        return subscript.bare or next(
            (i for i in positions if AffineSubscript.of(i).code == subscript.code), None
        )

    def _move_to_indices(
        self, use: _TensorUse, term: ExprNode, indices: tuple[Index, ...]
    ) -> tuple[ExprNode, tuple[Index, ...], tuple[tuple[Index, ExprNode], ...]]:
        """A use's gradient at the tensor's own indices, the indices left to sum, and where it scatters."""
        if use.read.is_piecewise:
            raise NotDerivable("it pads a group of axes")
        names: dict[Index, Index] = {}
        places: list[tuple[Index, ExprNode]] = []
        for own, part in zip(indices, use.read.subscripts):
            if isinstance(part, ExprNode):
                places.append((own, part))
            elif (index := self._plain(part)) and index not in names:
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
        return term, tuple(others), tuple(scattered)
