"""A group's equations as one graph, in which equal values are one term and every conversion is explicit."""

import ast
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from opwright_runtime._ir.primitives import PRIMITIVES

from .._model import operations as build
from .._model.equations import (
    ENDLESS,
    INT64,
    MASK,
    REAL,
    SMALL,
    AffineSubscript,
    Apply,
    Check,
    Equation,
    ExprNode,
    Index,
    IndexValue,
    Measure,
    Named,
    NumberLiteral,
    PlanValue,
    Read,
    Reduce,
    Running,
    Span,
    Type,
    promoted,
    walk,
)
from .._model.syntax import PlanExpr
from .grouping import Group

Kind = Literal[
    "number", "scalar", "load", "convert", "call", "choose", "inside", "reduce", "recall", "accumulate"
]
BYTE = frozenset({"uint8"})
_INT32, _FLOAT32 = frozenset({"int32"}), frozenset({"float32"})


@dataclass(eq=False)
class Term:
    kind: Kind
    type: Type
    # The number, PlanValue, Read or Position, primitive, flag, checked thing or kind of reduction;
    # or a state's number and a lag.
    detail: Any
    args: tuple["Term", ...]
    is_inner: bool  # it changes along the inner axes
    passes: int  # the passes over the inner axes that must come before it
    name: str = ""


def stored_type(type: Type) -> Type:
    """What a temporary of this type holds."""
    return BYTE if type in (MASK, SMALL) else type


class Terms:
    """`always_real` holds the type variables that can be written as `real`."""

    def __init__(self, group: Group, always_real: Type) -> None:
        self.all: list[Term] = []  # each after its arguments
        self._group, self._always_real = group, always_real
        self._own: Mapping[str, Equation] = {
            each.target: each for each in group.equations if not (each.is_output or group.is_closed)
        }
        self._inner = {*group.inner, *([group.window.tap] if group.window else ())}
        self.states: list[str | Running] = []  # what a serial group carries
        self._interned: dict[Hashable, Term] = {}
        self._done: dict[tuple[ExprNode, Type], Term] = {}

    def of(self, node: ExprNode, wanted: Type | None = None) -> Term:
        """The node's value, converted if a type is wanted."""
        wanted = self._simplify_type(node.type or INT64 if wanted is None else wanted)
        if (node, wanted) not in self._done:
            self._done[node, wanted] = self.convert(self._natural(node, wanted), wanted)
        return self._done[node, wanted]

    def convert(self, term: Term, type: Type) -> Term:
        return term if term.type == type else self._term("convert", type, None, term)

    def offset(self, tensor: str, key: Hashable, places: Mapping[int, Term]) -> Term:
        """The sum of each run-time subscript times its stride."""
        total = None
        for number, index in places.items():
            stride = PlanValue(INT64, f"{tensor}_stride", Measure("stride", tensor, number))
            step = self._term("scalar", INT64, stride, key=(key, number))
            part = self._term("call", INT64, "multiply", index, step)
            total = part if total is None else self._term("call", INT64, "add", total, part)
        assert total is not None
        return total

    def guard(self, check: Term) -> None:
        """Makes it depend on a scalar, which the plan sets only where the check's value is used."""
        start, code = len(self.all), PlanExpr(ast.Constant(True))
        is_used = self._term("scalar", INT64, PlanValue(INT64, "is_used", code), key=check)
        test = self._term("call", MASK, "not_equal", is_used, self._term("number", INT64, 0, key=(check, 0)))
        guard = self._term("call", MASK, "both", test, check.args[2]) if check.args[2:] else test
        check.args, place = (*check.args[:2], guard), self.all.index(check)
        self.all[place:] = [*self.all[start:], *self.all[place:start]]

    def ends(self, spans: Sequence[Span]) -> tuple[Term, ...]:
        """The start and the stop along each of the group's axes that has a span."""
        given = {span.along: (span.low, span.high) for span in spans}
        whole = (build.number(0), build.number(ENDLESS))
        return tuple(self.of(end, INT64) for index in self._group.spanned for end in given.get(index, whole))

    def carried(self, state: str) -> Term:
        value = self._own[state].value
        return self.of(value, stored_type(value.type))

    def _state(self, kind: Kind, type: Type, state: str | Running, lag: PlanExpr, *args: Term) -> Term:
        self.states += [] if state in self.states else [state]
        term = self._term(kind, type, (self.states.index(state), lag), *args)
        term.is_inner = True
        return term

    def _simplify_type(self, type: Type) -> Type:
        return REAL if type & self._always_real else type

    def _natural(self, node: ExprNode, wanted: Type) -> Term:
        type = self._simplify_type(node.type) or wanted
        match node:
            case NumberLiteral(value=value):
                # A literal is written in its partner's type, if that holds it.
                type = wanted if wanted == REAL or node.type == SMALL else type
                return self._term("number", type, float(value) if type == REAL else value, key=repr(value))
            case PlanValue():
                return self._term("scalar", type, node, key=node.code)
            case IndexValue():
                return self._load(node, INT64, node.of)
            case Named():
                return _give_name(self.of(node.value, type), node.name)
            case Running():
                return self._state("accumulate", type, node, node.lag, self.of(node.value, type))
            case Read(earlier=None) if node.tensor in self._own:
                return _give_name(self.of(self._own[node.tensor].value, type), node.tensor)
            case Read():
                return self._read(node)
            case Check():
                guard = [self.of(node.guard)] if node.guard else []
                return self._term(
                    "inside",
                    INT64,
                    _check_label(node),
                    self.of(node.index, INT64),
                    self.of(node.extent, INT64),
                    *guard,
                )
            case Reduce():
                return self._reduction(node, type)
        assert isinstance(node, Apply)
        return self._application(node, type)

    def _application(self, node: Apply, type: Type) -> Term:
        first, *rest = node.args
        if node.operation in ("convert", "stop_gradient"):
            return self.of(first, type)
        if node.operation == "choose":
            assert isinstance(first, PlanValue)
            return self._term("choose", type, first, *(self.of(arg, type) for arg in rest), key=first.code)
        kind = PRIMITIVES[node.operation].kind
        if kind == "select":
            return self._term("call", type, "select", self.of(first), *(self.of(arg, type) for arg in rest))
        common = promoted(*(arg.type for arg in node.args)) or INT64 if kind == "compare" else type
        if kind == "random":
            drawn = self._term("call", _FLOAT32, node.operation, *(self.of(arg, INT64) for arg in node.args))
            return self.convert(drawn, type)
        return self._term("call", type, node.operation, *(self.of(arg, common) for arg in node.args))

    def _read(self, node: Read) -> Term:
        codes = tuple(
            part.code if isinstance(part, AffineSubscript) else self.of(part, INT64)
            for part in node.subscripts
        )
        key, earlier = (node.tensor, codes, node.outside, node.earlier), node.earlier
        places = {number: part for number, part in enumerate(codes) if isinstance(part, Term)}
        offset = [self.offset(node.tensor, key, places)] if places else []
        type = self._simplify_type(stored_type(node.type))
        if earlier and self._group.is_serial:
            load = self._state("recall", type, node.tensor, earlier.lag)
            load.name = f"{node.tensor}_before"
        else:
            load = self._load(node, type, key, *offset)
        if node.type == MASK:
            return self._term("call", MASK, "not_equal", load, self._term("number", BYTE, 0, key="0"))
        return load

    def _load(self, node: Read | IndexValue, type: Type, key: Hashable, *offset: Term) -> Term:
        term = self._term("load", type, node, *offset, key=key)
        term.is_inner |= bool(affine_indices(node) & self._inner)
        return term

    def _reduction(self, node: Reduce, type: Type) -> Term:
        if node.kind.startswith("arg"):
            args = [
                self.of(node.value, promoted(node.value.type) or _INT32),
                self.of(IndexValue(INT64, node.over)),
            ]
        else:
            args = [self.of(node.value, type)]
        term = self._term("reduce", type, node.kind, *args, *self.ends(node.spans))
        term.is_inner, term.passes = False, max(arg.passes for arg in term.args) + 1
        return term

    def _term(self, kind: Kind, type: Type, detail: Any, *args: Term, key: Hashable = None) -> Term:
        whole = kind, type, detail if key is None else key, args
        if whole not in self._interned:
            is_inner, passes = any(arg.is_inner for arg in args), max((arg.passes for arg in args), default=0)
            self._interned[whole] = Term(kind, type, detail, args, is_inner, passes)
            self.all.append(self._interned[whole])
        return self._interned[whole]


def affine_indices(node: Read | IndexValue) -> frozenset[Index]:
    """The indices that a load moves with by its strides."""
    if isinstance(node, IndexValue):
        return node.indices
    return frozenset().union(*(part.indices for part in node.subscripts if isinstance(part, AffineSubscript)))


def _give_name(term: Term, name: str) -> Term:
    if term.kind not in ("number", "scalar", "load", "recall"):
        term.name = term.name or name
    return term


def _check_label(node: Check) -> str:
    """What an error says the index is out of range for."""
    own, bound = (
        [part.tensor for part in walk(of) if isinstance(part, Read)] for of in (node.index, node.extent)
    )
    sources = " and ".join(name for name in dict.fromkeys(own) if name not in (node.what, *bound))
    subject = node.what or "an axis"
    return f"{subject} (indexed by {sources})" if sources else subject
