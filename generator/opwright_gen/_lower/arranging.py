"""Lays terms out as a stage's body: what gets a name, and in which loop it is computed."""

import keyword
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

from opwright_runtime._ir.expressions import (
    Accumulate,
    Call,
    Choose,
    Convert,
    Inside,
    Let,
    Load,
    Local,
    Number,
    Recall,
    Value,
)
from opwright_runtime._ir.primitives import PRIMITIVES

from .._model.equations import INT64, MASK, REAL, IndexValue, ReductionKind, Type
from .._model.graphs import reachable
from .._model.syntax import PlanExpr
from .stage import InnerLoop, Reduction, State, Store
from .terms import Term

_TAKEN = frozenset(
    {*keyword.kwlist, *PRIMITIVES, "real", "int64", "mask", "map", "range", "len", "int", "float"}
)
_STATEFUL = ("recall", "accumulate")


@dataclass(frozen=True)
class StoredTerm:
    """A store: its value, and for a scatter its offset."""

    value: Term
    is_inner: bool
    offset: Term | None = None
    fold: ReductionKind | None = None
    mask: Term | None = None
    ends: tuple[Term, ...] = ()

    @property
    def terms(self) -> tuple[Term, ...]:
        return (self.value, *filter(None, (self.offset, self.mask)), *self.ends)


@dataclass(frozen=True)
class CarriedTerm:
    """A recurrence's state. A running total has an operation in place of a value."""

    name: str
    type: Type
    value: Term | None
    operation: str = "add"


class Namer:
    def __init__(self, reserved: frozenset[str]) -> None:
        self._taken = set(_TAKEN | reserved)

    def fresh(self, wanted: str) -> str:
        stem = re.sub(r"[^A-Za-z0-9_]", "_", wanted).strip("_") or "value"
        names = chain([stem], (f"{stem}_{number}" for number in count(2)))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name


def reachable_terms(roots: Iterable[Term]) -> set[Term]:
    return set(reachable(roots, lambda term: term.args))


class Arrangement:
    def __init__(
        self, terms: Sequence[Term], stores: Sequence[StoredTerm], states: Sequence[CarriedTerm], namer: Namer
    ) -> None:
        self._states, self._carried = states, [state.value for state in states if state.value]
        used = reachable_terms([*(term for store in stores for term in store.terms), *self._carried])
        self.terms = [term for term in terms if term in used]
        self._stores = stores
        self.loads, self.scalars, self.checks = (
            [term for term in self.terms if term.kind == kind] for kind in ("load", "scalar", "inside")
        )
        self.types: dict[Type, str] = {REAL: "real"}
        for type in (term.type for term in self.terms if term.type not in (INT64, MASK)):
            self.types[type] = self.types.get(type) or namer.fresh("_".join(sorted(type)))
        self.flags: dict[PlanExpr, str] = {}  # by their plan code
        self.names: dict[Term, str] = {}
        self._name(namer)
        self._state_names = [namer.fresh(f"{state.name}_state") for state in states]
        lags = dict.fromkeys(term.detail[1] for term in self.terms if term.kind in _STATEFUL)
        self.lags: dict[PlanExpr, str] = {lag: namer.fresh("lag") for lag in lags}

    def body(self) -> tuple[Let | Store | InnerLoop, ...]:
        steps: list[Let | Store | InnerLoop] = []
        seen: set[Term] = set()
        for number in range(max((term.passes for term in self.terms), default=0) + 1):
            lets = [t for t in self.names if not t.is_inner and t.passes == number]
            steps += [self._let(term, False) for term in lets if term.kind not in ("scalar", "reduce")]
            steps += self._loops(number, seen)
        return (*steps, *(self._store(n) for n, store in enumerate(self._stores) if not store.is_inner))

    def type_name(self, type: Type) -> str:
        return self.types.get(type) or next(iter(type))

    def _name(self, namer: Namer) -> None:
        uses = Counter(arg for term in self.terms for arg in term.args)
        uses.update(term for store in self._stores for term in store.terms)
        uses.update(self._carried)
        in_loops = {arg for term in self.terms if term.is_inner or term.kind == "reduce" for arg in term.args}
        in_loops |= {term for store in self._stores if store.is_inner for term in store.terms}
        for term in self.terms:
            if term.kind == "choose" and term.detail.code not in self.flags:
                self.flags[term.detail.code] = namer.fresh(term.detail.name)
            is_hoisted = term in in_loops and not term.is_inner
            if term.kind in ("scalar", "load", "reduce", *_STATEFUL) or (
                term.kind != "number" and (term.name or uses[term] > 1 or is_hoisted)
            ):
                self.names[term] = namer.fresh(term.name or self._stem(term))

    def _stem(self, term: Term) -> str:
        match term.kind:
            case "scalar":
                return str(term.detail.name)
            case "load" if isinstance(term.detail, IndexValue):
                return "_".join(index.name for index in term.detail.of)
            case "load":
                return str(term.detail.tensor)
            case "convert" if term.args[0] in self.names:
                return f"{self.names[term.args[0]]}_as_{self.type_name(term.type)}"
        return {"reduce": f"{term.detail}_all", "inside": "checked_index"}.get(term.kind, "part")

    def _loops(self, number: int, seen: set[Term]) -> Iterator[InnerLoop]:
        """One for each set of ends among the reductions and stores of this pass."""
        reductions = [term for term in self.terms if term.kind == "reduce" and term.passes == number + 1]
        stores = [
            n
            for n, store in enumerate(self._stores)
            if store.is_inner and max(t.passes for t in store.terms) == number
        ]
        for ends in dict.fromkeys([*map(self._ends, reductions), *(self._stores[n].ends for n in stores)]):
            own = [term for term in reductions if self._ends(term) == ends]
            yield self._loop(own, [n for n in stores if self._stores[n].ends == ends], ends, seen)

    def _ends(self, reduction: Term) -> tuple[Term, ...]:
        return reduction.args[2 if reduction.detail.startswith("arg") else 1 :]

    def _loop(
        self, reductions: Sequence[Term], stores: Sequence[int], ends: Sequence[Term], seen: set[Term]
    ) -> InnerLoop:
        roots = [*(arg for term in reductions for arg in term.args), *self._carried]
        roots += [term for n in stores for term in self._stores[n].terms]
        behind = reachable(roots, lambda term: term.args if term.is_inner else ())
        needed = {term for term in behind if term.is_inner}
        lets = [self._let(term, term in seen) for term in self.names if term in needed]
        seen |= needed
        fed = tuple(
            Reduction(
                self.names[term],
                term.detail,
                self._value(term.args[0]),
                self.type_name(term.args[0].type),
                self._value(term.args[1]) if term.detail.startswith("arg") else None,
            )
            for term in reductions
        )
        states = tuple(
            State(
                name,
                self.type_name(each.type),
                self._value(each.value) if each.value else None,
                each.operation,
            )
            for name, each in zip(self._state_names, self._states)
        )
        return InnerLoop((*lets, *map(self._store, stores)), fed, tuple(map(self._value, ends)), states)

    def _let(self, term: Term, repeated: bool) -> Let:
        return Let(self.names[term], self._expression(term), self.type_name(term.type), repeated)

    def _store(self, number: int) -> Store:
        store = self._stores[number]
        offset, mask = (None if term is None else self._value(term) for term in (store.offset, store.mask))
        return Store(number, self._value(store.value), offset, store.fold, mask)

    def _value(self, term: Term) -> Value:
        return Local(self.names[term]) if term in self.names else self._expression(term)

    def _expression(self, term: Term) -> Value:
        args = [self._value(arg) for arg in term.args]
        match term.kind:
            case "number":
                return Number(term.detail, self.type_name(term.type))
            case "load":
                return Load(self.loads.index(term), *args)
            case "convert":
                return Convert(args[0], self.type_name(term.type))
            case "choose":
                return Choose(self.flags[term.detail.code], *args)
            case "inside":
                return Inside(self.checks.index(term), *args)
            case "recall":
                return Recall(term.detail[0], list(self.lags).index(term.detail[1]))
            case "accumulate":
                return Accumulate(term.detail[0], args[0])
        return Call(term.detail, tuple(args))


# Plan code that must be true, or false, for a value to matter.
Condition = tuple[tuple[PlanExpr, bool], ...]


def conditions(terms: Sequence[Term], roots: Iterable[tuple[Term, Condition]]) -> Mapping[Term, Condition]:
    found: dict[Term, Condition] = {}
    for term, condition in roots:
        found[term] = common_condition(found.get(term), condition)
    for term in reversed(terms):
        for number, arg in enumerate(term.args):
            branch = ((term.detail.code, number == 0),) if term.kind == "choose" else ()
            found[arg] = common_condition(found.get(arg), tuple(dict.fromkeys(found[term] + branch)))
    return found


def common_condition(known: Condition | None, other: Condition) -> Condition:
    return other if known is None else tuple(part for part in known if part in other)
