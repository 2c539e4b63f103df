"""A spec's equations as stages, each with what the plan must hand to it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from opwright_runtime._dtypes import ALL, QUANTIZED, is_real
from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import SpanHints
from opwright_runtime._ir.primitives import PRIMITIVES

from .._model.equations import (
    INT64,
    MASK,
    SMALL,
    Apply,
    Check,
    Equation,
    ExprNode,
    Index,
    IndexValue,
    Measure,
    PlanValue,
    Read,
    Reduce,
    Scatter,
    Type,
    reads,
    value_type,
)
from .._model.graphs import reachable
from .._model.selection import CARRIED, Selection
from .._model.spec import Spec
from .._model.syntax import PlanExpr
from .arranging import (
    Arrangement,
    CarriedTerm,
    Condition,
    Namer,
    StoredTerm,
    common_condition,
    conditions,
    reachable_terms,
)
from .grouping import Group, groups
from .rewrites import rewritten_equations
from .stage import KernelStage, StageOperand
from .terms import BYTE, Term, Terms, affine_indices, stored_type


class Loaded(NamedTuple):
    node: Read | IndexValue
    depends: tuple[int, ...] | None
    condition: Condition


class Stored(NamedTuple):
    equation: Equation
    depends: tuple[int, ...] | None = None


class Setting(NamedTuple):
    """A scalar or a flag."""

    code: PlanExpr | Measure
    condition: Condition


@dataclass(frozen=True)
class Lowered:
    stage: KernelStage
    group: Group
    loads: tuple[Loaded, ...]
    stores: tuple[Stored, ...]
    scalars: tuple[Setting, ...]
    flags: tuple[Setting, ...]
    types: tuple[Type, ...]
    condition: Condition  # under which the stage runs at all
    cost: int
    selects: bool
    lags: tuple[Setting, ...]


def lower(spec: Spec, reserved: frozenset[str]) -> list[Lowered]:
    """`reserved` holds the names that kernels use for themselves."""
    spec = replace(spec, equations=tuple(rewritten_equations(spec)))
    selection = Selection(spec.equations)
    found = groups(spec.equations, spec.signature, spec.exact)
    namer = Namer(reserved)
    names = [namer.fresh(f"{spec.signature.function}_{_title(group)}") for group in found]
    # When each temporary is read. A recurrence's state is always computed.
    needed: dict[str, Condition] = {r.tensor: () for each in spec.equations for r in reads(each) if r.earlier}
    lowered = []
    for name, group in reversed(list(zip(names, found))):
        group.stored = _sure_stores(group, needed)
        selects = _may_be_quantized(spec) and selection.selects(group.stored, spec.signature)
        lowered.append(_Builder(spec, group, selects).build(name, needed, Namer(reserved)))
        for load in lowered[-1].loads:
            if isinstance(load.node, Read):
                needed[load.node.tensor] = common_condition(needed.get(load.node.tensor), load.condition)
        for end in group.live.ends if group.live else ():
            needed[end.tensor] = ((group.live.when, True),) if group.live else ()
    return lowered[::-1]


def _sure_stores(group: Group, needed: dict[str, Condition]) -> list[Equation]:
    """A saved reduction is stored for the backward pass alone only if no choice of the plan rules it out."""
    read = [each for each in group.stored if each.is_output or each.target in needed]
    if len(read) == len(group.stored):
        return read
    sure = [each.value for each in read if each.is_output or not needed[each.target]]
    values = {each.target: each.value for each in group.equations if not each.is_output}

    def surely_used(node: ExprNode) -> Sequence[ExprNode]:
        if isinstance(node, Read) and node.tensor in values:
            return [values[node.tensor]]
        return () if isinstance(node, Apply) and node.operation == "choose" else node.children

    used = set(reachable(sure, surely_used))
    needed |= {each.target: () for each in group.stored if each not in read and each.value in used}
    return [each for each in group.stored if each.is_output or each.target in needed]


def _title(group: Group) -> str:
    last = group.equations[-1]
    is_start = group.is_closed and not isinstance(last.value, Scatter)
    return f"{last.target}_start" if is_start else last.target


def _lags(terms: Sequence[Term], live: Mapping[Term, Condition]) -> tuple[Setting, ...]:
    found: dict[PlanExpr, Condition] = {}
    for term in terms:
        earlier = term.detail.earlier if isinstance(term.detail, Read) else None
        if earlier or term.kind in ("recall", "accumulate"):
            lag = earlier.lag if earlier else term.detail[1]
            found[lag] = common_condition(found.get(lag), live[term])
    return tuple(Setting(*each) for each in found.items())


def _cost(term: Term) -> int:
    if term.kind == "call":
        return PRIMITIVES[term.detail].cost
    return 1 if term.kind in ("reduce", "accumulate") else 0


def _dtypes(spec: Spec) -> Mapping[str, Iterable[str]]:
    return {
        "T": {dtype for group in spec.signature.dtypes.values() for dtype in group},
        **spec.signature.types,
    }


def _may_be_quantized(spec: Spec) -> bool:
    return any(dtype in QUANTIZED for dtype in _dtypes(spec)["T"])


class _Builder:
    def __init__(self, spec: Spec, group: Group, selects: bool) -> None:
        self._spec, self._group, self._selects = spec, group, selects
        always_real = frozenset(name for name, dtypes in _dtypes(spec).items() if all(map(is_real, dtypes)))
        self._terms = Terms(group, always_real - CARRIED if selects else always_real)

    def build(self, name: str, needed: Mapping[str, Condition], namer: Namer) -> Lowered:
        group = self._group
        for equation in () if group.is_closed else group.equations:
            if not equation.is_output and equation.value.type != SMALL:
                term = self._terms.of(equation.value)
                term.name = term.name or (equation.target if term.args and term.kind != "load" else "")
        written = [self._stored_term(equation) for equation in group.stored]
        states = self._states()
        wanted = [() if each.is_output else needed[each.target] for each in group.stored]
        runs = tuple(part for part in wanted[0] if all(part in other for other in wanted))
        roots = [(term, condition) for store, condition in zip(written, wanted) for term in store.terms]
        roots += [(state.value, ()) for state in states if state.value]
        self._guard_unused_checks(roots, runs)
        layout = Arrangement(self._terms.all, written, states, namer)
        live = conditions(layout.terms, roots)

        def depends(offset: Term | None) -> tuple[int, ...] | None:
            behind = reachable_terms([offset] if offset else [])
            return tuple(n for n, load in enumerate(layout.loads) if load in behind) if offset else None

        stage = KernelStage(
            name,
            "\n".join(dict.fromkeys(equation.source for equation in group.equations)),
            tuple(index.name for index in group.outer),
            tuple(index.name for index in group.inner),
            tuple(self._load(term, layout.names[term], namer) for term in layout.loads),
            tuple(self._store(equation, namer) for equation in group.stored),
            tuple(Scalar(layout.names[t], "int64" if t.type == INT64 else "real") for t in layout.scalars),
            tuple(layout.flags.values()),
            tuple(layout.types.values()),
            layout.body(),
            None if group.window is None else "inverse" if group.window.inverse else "forward",
            tuple(term.detail for term in layout.checks),
            self._spec.exact,
            self._span_hints(layout.loads),
            tuple(layout.lags.values()),
        )
        flags: dict[PlanExpr, Condition] = {}
        for term in (term for term in layout.terms if term.kind == "choose"):
            flags[term.detail.code] = common_condition(flags.get(term.detail.code), live[term])
        # A check's guard has the flags as scalars, and must be right where its branch is not taken.
        scalars = [Setting(t.detail.code, flags.get(t.detail.code, live[t])) for t in layout.scalars]
        return Lowered(
            stage,
            group,
            tuple(Loaded(t.detail, depends(t.args[0] if t.args else None), live[t]) for t in layout.loads),
            tuple(Stored(equation, depends(store.offset)) for equation, store in zip(group.stored, written)),
            tuple(scalars),
            tuple(Setting(*flag) for flag in flags.items()),
            tuple(layout.types),
            runs,
            max(1, sum(map(_cost, layout.terms))),
            self._selects and CARRIED in layout.types,
            _lags(layout.terms, live),
        )

    def _guard_unused_checks(self, roots: Sequence[tuple[Term, Condition]], runs: Condition) -> None:
        """A check's own guard knows the branches of its equation, and not those that read that equation."""
        used = reachable_terms(term for term, _ in roots)
        if any(term.kind == "inside" for term in used):
            live = conditions([term for term in self._terms.all if term in used], roots)
            for check in [term for term in self._terms.all if term in used and term.kind == "inside"]:
                guarding = reachable_terms(check.args[2:])
                known = {term.detail.code for term in guarding if term.kind in ("scalar", "choose")}
                if any(part not in runs and part[0] not in known for part in live[check]):
                    self._terms.guard(check)

    def _states(self) -> list[CarriedTerm]:
        terms, found = self._terms, []
        for state in terms.states:  # it grows, as one state's value may recall another
            if isinstance(state, str):
                found.append(CarriedTerm(state, terms.carried(state).type, terms.carried(state)))
            else:
                found.append(CarriedTerm("total", terms.of(state).type, None, state.operation))
        return found

    def _span_hints(self, loads: Sequence[Term]) -> SpanHints | None:
        values = [each.value for each in self._group.equations]
        spans = [span for value in values if isinstance(value, Reduce | Scatter) for span in value.spans]
        behind = reachable_terms(
            self._terms.of(end, INT64) for span in spans for end in (span.low, span.high)
        )
        numbers = tuple(number for number, load in enumerate(loads) if load in behind)
        return SpanHints(len(self._group.spanned), numbers, all(s.is_hint for s in spans)) if spans else None

    def _stored_term(self, equation: Equation) -> StoredTerm:
        terms, value = self._terms, equation.value
        if isinstance(value, Scatter):
            places, condition = {}, value.condition
            for index, place in value.places:
                number = equation.indices.index(index)
                code = Measure("extent", equation.target, number)
                extent = PlanValue(INT64, f"{equation.target}_length", code)
                places[number] = terms.of(Check(INT64, place, extent, condition, equation.target))
            offset = terms.offset(equation.target, equation, places)
            fold = None if value.kind == "last" else value.kind
            mask, ends = terms.of(condition) if condition else None, terms.ends(value.spans)
            return StoredTerm(terms.of(value.value, value.type), True, offset, fold, mask, ends)
        type = stored_type(value.type)
        declared = next((t.type for t in self._spec.signature.outputs if t.name == equation.target), "")
        if value.type in (MASK, SMALL) and equation.is_output:
            type = value_type(declared) if declared in (*ALL, *_dtypes(self._spec)) else BYTE
        is_inner = bool(set(equation.indices) - set(self._group.outer))
        return StoredTerm(terms.of(value, type), is_inner, ends=terms.ends(()) if is_inner else ())

    def _varying_indices(self, indices: Iterable[Index]) -> frozenset[str]:
        window, moving = self._group.window, set(indices)
        if window is not None:
            reduced, kept = (
                (window.position, window.cell) if window.inverse else (window.cell, window.position)
            )
            moving |= {kept} if reduced in moving else set()
            moving = moving - {window.tap} | {reduced} if window.tap in moving else moving
        return frozenset(index.name for index in moving)

    def _load(self, term: Term, name: str, namer: Namer) -> StageOperand:
        indices = self._varying_indices(affine_indices(term.detail))
        return StageOperand(
            namer.fresh(name.upper()), indices, isinstance(term.detail, IndexValue), bool(term.args)
        )

    def _store(self, equation: Equation, namer: Namer) -> StageOperand:
        scatters = isinstance(equation.value, Scatter)
        indices = self._group.outer if scatters else equation.indices
        return StageOperand(
            namer.fresh(equation.target.upper()), self._varying_indices(indices), is_lookup=scatters
        )
