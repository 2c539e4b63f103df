"""Lays terms out as a stage's body: what gets a name, and in which loop it is computed."""

import keyword
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Value
from opwright_runtime._ir.primitives import PRIMITIVES

from .._model.equations import INT64, MASK, REAL, IndexValue, ReductionKind, Type
from .._model.graphs import reachable
from .._model.syntax import PlanExpr
from .stage import InnerLoop, Reduction, Store
from .terms import Term

_TAKEN = frozenset(
    {*keyword.kwlist, *PRIMITIVES, "real", "int64", "mask", "map", "range", "len", "int", "float"}
)


@dataclass(frozen=True)
class StoredTerm:
    """A store: its value, and for a scatter its offset."""

    value: Term
    is_inner: bool
    offset: Term | None = None
    fold: ReductionKind | None = None

    @property
    def terms(self) -> tuple[Term, ...]:
        return (self.value,) if self.offset is None else (self.value, self.offset)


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
    def __init__(self, terms: Sequence[Term], stores: Sequence[StoredTerm], namer: Namer) -> None:
        used = reachable_terms(term for store in stores for term in store.terms)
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

    def body(self) -> tuple[Let | Store | InnerLoop, ...]:
        steps: list[Let | Store | InnerLoop] = []
        seen: set[Term] = set()
        for number in range(max((term.passes for term in self.terms), default=0) + 1):
            lets = [t for t in self.names if not t.is_inner and t.passes == number]
            steps += [self._let(term, False) for term in lets if term.kind not in ("scalar", "reduce")]
            if loop := self._loop(number, seen):
                steps.append(loop)
        return (*steps, *(self._store(n) for n, store in enumerate(self._stores) if not store.is_inner))

    def type_name(self, type: Type) -> str:
        return self.types.get(type) or next(iter(type))

    def _name(self, namer: Namer) -> None:
        uses = Counter(arg for term in self.terms for arg in term.args)
        uses.update(term for store in self._stores for term in store.terms)
        in_loops = {arg for term in self.terms if term.is_inner or term.kind == "reduce" for arg in term.args}
        in_loops |= {term for store in self._stores if store.is_inner for term in store.terms}
        for term in self.terms:
            if term.kind == "choose" and term.detail.code not in self.flags:
                self.flags[term.detail.code] = namer.fresh(term.detail.name)
            is_hoisted = term in in_loops and not term.is_inner
            if term.kind in ("scalar", "load", "reduce") or (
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

    def _loop(self, number: int, seen: set[Term]) -> InnerLoop | None:
        reductions = [term for term in self.terms if term.kind == "reduce" and term.passes == number + 1]
        stores = [
            n
            for n, store in enumerate(self._stores)
            if store.is_inner and max(t.passes for t in store.terms) == number
        ]
        roots = [arg for term in reductions for arg in term.args]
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
                *map(self._value, term.args[1:]),
            )
            for term in reductions
        )
        return InnerLoop((*lets, *map(self._store, stores)), fed) if fed or stores else None

    def _let(self, term: Term, repeated: bool) -> Let:
        return Let(self.names[term], self._expression(term), self.type_name(term.type), repeated)

    def _store(self, number: int) -> Store:
        store = self._stores[number]
        offset = None if store.offset is None else self._value(store.offset)
        return Store(number, self._value(store.value), offset, store.fold)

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
