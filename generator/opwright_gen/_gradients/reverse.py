"""Reverse-mode differentiation: from an op's equations to those of its inputs' gradients."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from .._check.language.context import Context
from .._model import operations as build
from .._model.equations import (
    ELEMENTS,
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
    Span,
    bare_indices,
    in_order,
    whole_read,
)
from .._model.narrowing import holds
from .contributions import Contribution, Guard, merge, unless_zero
from .derivatives import (
    DIFFERENTIABLE,
    PIECEWISE,
    as_zero_count,
    chain_rule,
    negative,
    other_factors,
    over,
    times,
    unless_it_is_zero,
)
from .indices import without_edges
from .kinks import Kinks
from .norms import kinks_of_norms
from .products import PartlyUsedProducts, plain_factors
from .refusal import NotDerivable
from .scatters import ScatterGradient
from .shifts import safety_shifts
from .stencils import may_read_copy, shifted_back
from .steps import Carry, as_lookup, earlier_reads, from_later_step, with_true_recurrences
from .totals import TensorUse, Total
from .windows import at_cells, at_taps


class Reversal:
    """Adds equations to `context`, which holds the forward ones."""

    def __init__(self, context: Context, inputs: Sequence[str], taken: set[str]) -> None:
        self._context, self._inputs, self._taken = context, inputs, taken
        self._uses: dict[str, list[TensorUse]] = defaultdict(list)
        self._varying, count = set(inputs), 0
        self._varies: dict[ExprNode, bool] = {}
        shifts = safety_shifts(context.equations, [each.name for each in context.spec.signature.outputs])
        while count != len(self._varying):  # a recurrence reads what comes later
            count, self._varies = len(self._varying), {}
            for equation in context.equations:
                if equation.target not in shifts and self.varies(equation.value):
                    self._varying.add(equation.target)
        self._carries: dict[ExprNode, Carry] = {}  # by the lookup that stands for the read of an earlier step
        self._forward = [*map(self._reversible, context.equations)]
        self._kinks = Kinks(inputs, self._forward)
        self._norms = kinks_of_norms(self._forward)
        self._stored = _stored_values(self._forward)
        self._products = PartlyUsedProducts(context, self.fresh)

    def _reversible(self, equation: Equation) -> Equation:
        """With lookups in place of the reads of earlier steps, and padded reads that may move along a sum."""
        context, new = self._context, dict[ExprNode, ExprNode]()
        is_window = isinstance(equation.value, Reduce) and equation.value.window is not None
        carried = earlier_reads(equation.value, self.varies)
        for old in in_order(equation.value):
            new[old] = node = old.with_children([new[child] for child in old.children])
            if isinstance(node, Read) and node.earlier:
                new[old] = as_lookup(context, node)
            elif isinstance(node, Read) and node.is_piecewise and not is_window and may_read_copy(node):
                new[old] = replace(node, copies=True)
            elif isinstance(node, Read) and node.is_piecewise:
                new[old] = without_edges(context, node)
            if isinstance(old, Read) and isinstance(node, Read) and old in carried:
                state = next(each for each in context.equations if each.target == node.tensor)
                carry = self._carries[new[old]] = Carry(self.fresh(f"{node.tensor}_grad_carry"), node)
                later = from_later_step(context, carry, state, carried[old])
                self._uses[node.tensor].append(TensorUse(whole_read(state), state.indices, later))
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
                self._uses[name].append(TensorUse(Read(REAL, name, whole), indices, seed))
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
        total, last = self._total(name, tuple(indices)), context.equations[-1]
        if isinstance(last.value, Scatter) and isinstance(total, Read) and total.tensor == last.target:
            total = context.equations.pop().value  # it can work in the result itself
        return context.define(self.fresh(f"{name}_grad"), tuple(indices), total, is_output=True).tensor

    def _through_equation(self, equation: Equation, contribution: Contribution) -> None:
        value, indices = equation.value, equation.indices
        window = value.window if isinstance(value, Reduce) else None
        spans = _true_spans(value)
        if isinstance(value, Scatter):
            return self._through_scatter(equation, value, contribution)
        if isinstance(value, Reduce) and contribution.guards and (factors := plain_factors(equation)):
            for factor, term in self._products.gradients(equation, *factors, contribution.value):
                self._through_value(factor, (*indices, *value.over), Contribution(term))
            return None
        if isinstance(value, Reduce):
            if window and window.inverse and value.kind != "sum":
                raise NotDerivable(f"it takes a {value.kind} over the windows that hold a cell")
            g, guards = self._through_reduction(equation, value, contribution)
            within = (Guard("select", holds(span)) for span in spans)
            contribution = Contribution(g, (*guards, *within))
            indices, value = (*indices, *value.over), value.value
        self._through_value(value, indices, contribution, window, spans)

    def _through_scatter(self, equation: Equation, scatter: Scatter, contribution: Contribution) -> None:
        def define(stem: str, value: ExprNode) -> Read:
            return self._context.define(self.fresh(f"{equation.target}_{stem}"), equation.indices, value)

        assert isinstance(contribution.value, Read)
        of_term, of_initial = ScatterGradient(self._context, equation, define).contributions(
            contribution.value
        )
        outer = [index for index in equation.indices if index not in dict(scatter.places)]
        self._through_value(scatter.value, (*outer, *scatter.over), of_term, spans=_true_spans(scatter))
        self._through_value(scatter.initial, equation.indices, of_initial)

    def _through_value(
        self,
        value: ExprNode,
        indices: tuple[Index, ...],
        contribution: Contribution,
        window: Sliding | None = None,
        spans: tuple[Span, ...] = (),
    ) -> None:
        contributions: dict[ExprNode, list[Contribution]] = defaultdict(list, {value: [contribution]})
        found: dict[tuple[str, object], list[TensorUse]] = defaultdict(list)
        for node in self._parents_first(value):
            if isinstance(node, Read) and contributions[node] and not (window or node in self._carries):
                use = TensorUse(node, indices, merge(contributions[node]), spans)
                if self._through_edges(use):
                    continue
            if isinstance(node, Read):
                name, read = self._carries.get(node, (node.tensor, node))
                found[name, read.subscripts] += [
                    TensorUse(read, indices, part, spans) for part in contributions[node]
                ]
            elif contributions[node]:
                for child, part in self._through_node(node, merge(contributions[node])):
                    contributions[child].append(part)
        for (name, _), uses in found.items():
            if uses and not window and (in_window := at_cells(self._context, uses)):
                uses = [self._out_of_window(*in_window)]
            self._uses[name] += [self._out_of_window(uses, window)] if window and uses else uses

    def _through_edges(self, use: TensorUse) -> bool:
        """False for a read that neither is shifted nor has edges."""
        read = use.read
        has_fill = read.outside in self._varying
        if not (has_fill or self._carries) and (back := shifted_back(self._context, self.fresh, use)):
            self._uses[read.tensor].append(back)
        elif read.is_piecewise and (lookup := without_edges(self._context, read)) is not read:
            self._through_value(lookup, use.indices, use.contribution, spans=use.spans)
        else:
            return False
        return True

    def _out_of_window(self, uses: Sequence[TensorUse], window: Sliding) -> TensorUse:
        """Sums over the windows that hold the cell read, or over the cells for any other read."""
        read, indices, *_ = uses[0]
        if len(read.indices & {window.cell, window.position, window.tap}) > 1:
            raise NotDerivable("one read moves with several of a window's position, cell and tap")
        is_cell, contribution = window.cell in read.indices, merge([use.contribution for use in uses])
        term = contribution.guarded_value()
        if window.tap in read.indices:
            taps = tuple(window.tap if index == window.cell else index for index in indices)
            return TensorUse(read, taps, Contribution(at_taps(term, window)))
        # With weights, the other sums join the window's, so that it is a convolution.
        moving = {*read.indices, window.cell, window.position}
        others = [index for index in indices if index not in moving and window.tap in term.indices]
        summed = (*others, window.position if is_cell else window.cell)
        kept = tuple(index for index in indices if index not in summed)
        value = Reduce(REAL, "sum", term, summed, replace(window, inverse=is_cell))
        total = self._context.define(self.fresh(f"{read.tensor}_grad_windows"), kept, value)
        return TensorUse(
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
                    yield arg, Contribution(chain_rule(node, position, g, self._stored.get(node)), guards)

    def _through_reduction(
        self, equation: Equation, reduction: Reduce, contribution: Contribution
    ) -> Contribution:
        (g, guards), term = contribution, reduction.value

        def also(stem: str, kind: Any, value: ExprNode) -> ExprNode:
            type = INT64 if kind.startswith("arg") else REAL
            reduced = replace(reduction, type=type, kind=kind, value=value, spans=_true_spans(reduction))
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
        return Total(self._context, self.fresh, name).of(self._uses[name], indices)


def _true_spans(value: ExprNode) -> tuple[Span, ...]:
    spans = value.spans if isinstance(value, Reduce | Scatter) else ()
    return tuple(span for span in spans if not span.is_hint)


def _stored_values(equations: Sequence[Equation]) -> dict[ExprNode, Read]:
    """The factors of products lie in memory anyway, so a derivative need not work one out again."""
    factors = {read.tensor for each in equations for read in plain_factors(each) or ()}
    return {each.value: whole_read(each) for each in equations if each.target in factors}
