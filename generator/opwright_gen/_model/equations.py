"""Checked, typed equations. Each reduction is an equation of its own.

Nodes are compared by identity: one that is used twice is the same object, and is computed once.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from graphlib import TopologicalSorter
from operator import attrgetter
from typing import Literal

from opwright_runtime._dtypes import ALL, computed_in, is_real
from opwright_runtime._ir.expressions import MASK as MASK_NAME

from . import syntax
from .graphs import reachable
from .syntax import PlanExpr

ReductionKind = Literal["sum", "prod", "mean", "max", "min", "argmax", "argmin"]

# A type is the set of sources that a value's dtype is promoted from: type variables, dtypes or `real`.
Type = frozenset[str]
REAL, INT64, MASK = frozenset({"real"}), frozenset({"int64"}), frozenset({MASK_NAME})
SMALL: Type = frozenset()  # a literal that fits every integer type, and so takes its partner's


def value_type(declared: str) -> Type:
    """The type in which `compute` sees a tensor of a declared type."""
    if declared == "real" or is_real(declared):
        return REAL
    if declared in ALL:
        return frozenset({computed_in(declared)})
    return INT64 if declared == "index" else frozenset({"T" if declared == "wide" else declared})


def promoted(*types: Type) -> Type:
    sources = frozenset().union(*types) - MASK
    return REAL if "real" in sources else sources


@dataclass(frozen=True)
class Index:
    """Named after its axis and not as the spec spells it, so that equations line up."""

    name: str
    axis: str | int


ELEMENTS = Index("*", "*")


@dataclass(frozen=True, eq=False)
class ExprNode:
    type: Type

    @property
    def children(self) -> tuple["ExprNode", ...]:
        return ()

    def with_children(self, children: Sequence["ExprNode"]) -> "ExprNode":
        return self if tuple(children) == self.children else self._rebuild(children)

    def _rebuild(self, children: Sequence["ExprNode"]) -> "ExprNode":
        raise NotImplementedError

    @cached_property
    def indices(self) -> frozenset[Index]:
        """The indices that the value depends on."""
        return frozenset().union(*(child.indices for child in self.children))


@dataclass(frozen=True, eq=False)
class NumberLiteral(ExprNode):
    value: int | float


@dataclass(frozen=True)
class Measure:
    """The length or the stride of one of a tensor's subscripts."""

    kind: Literal["extent", "stride"]
    tensor: str
    subscript: int


@dataclass(frozen=True, eq=False)
class PlanValue(ExprNode):
    """A number that the plan hands to the kernel."""

    name: str
    code: PlanExpr | Measure


@dataclass(frozen=True, eq=False)
class IndexValue(ExprNode):
    """The row-major position in these indices."""

    of: tuple[Index, ...]

    @cached_property
    def indices(self) -> frozenset[Index]:
        return frozenset(self.of)


@dataclass(frozen=True)
class AffineSubscript:
    """A subscript that the plan works out. In `code`, an index `k` is written `_k`."""

    code: PlanExpr
    indices: frozenset[Index]
    bare: Index | None = None
    is_mapped: bool = False  # affine only piece by piece

    @staticmethod
    @cache
    def of(index: Index) -> "AffineSubscript":
        return AffineSubscript(PlanExpr(syntax.name(variable(index))), frozenset({index}), index)


@dataclass(frozen=True, eq=False)
class Read(ExprNode):
    tensor: str
    subscripts: tuple["AffineSubscript | ExprNode", ...]
    outside: PlanExpr | str | None = None  # the value outside the tensor, or the scalar input that holds it
    is_list: bool = False

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return tuple(part for part in self.subscripts if isinstance(part, ExprNode))

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        new = iter(children)
        return replace(
            self, subscripts=tuple(next(new) if isinstance(p, ExprNode) else p for p in self.subscripts)
        )

    @cached_property
    def indices(self) -> frozenset[Index]:
        return frozenset().union(*(part.indices for part in self.subscripts))

    @property
    def is_piecewise(self) -> bool:
        mapped = any(isinstance(part, AffineSubscript) and part.is_mapped for part in self.subscripts)
        return mapped or self.is_list or self.outside is not None


@dataclass(frozen=True, eq=False)
class Apply(ExprNode):
    """`operation` is a primitive, `convert`, or `choose`: a select whose test is a `PlanValue`."""

    operation: str
    args: tuple[ExprNode, ...]

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return self.args

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        return replace(self, args=tuple(children))


@dataclass(frozen=True, eq=False)
class Named(ExprNode):
    """An intermediate that has no indices."""

    name: str
    value: ExprNode

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return (self.value,)

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        return replace(self, value=children[0])


@dataclass(frozen=True, eq=False)
class Check(ExprNode):
    index: ExprNode
    extent: ExprNode
    guard: ExprNode | None
    what: str  # the tensor that is subscripted, if one is

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return (self.index, self.extent, *([self.guard] if self.guard else ()))

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        return replace(self, index=children[0], extent=children[1], guard=self.guard and children[2])


@dataclass(frozen=True)
class Sliding:
    position: Index
    cell: Index
    tap: Index
    inverse: bool


@dataclass(frozen=True, eq=False)
class Reduce(ExprNode):
    kind: ReductionKind
    value: ExprNode
    over: tuple[Index, ...]
    window: Sliding | None = None

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return (self.value,)

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        return replace(self, value=children[0])

    @cached_property
    def indices(self) -> frozenset[Index]:
        window = self.window
        if window is None:
            return self.value.indices - set(self.over)
        return (self.value.indices | {window.position, window.cell}) - {*self.over, window.tap}


@dataclass(frozen=True, eq=False)
class Scatter(ExprNode):
    kind: Literal["sum", "prod", "max", "min", "last"]
    value: ExprNode
    over: tuple[Index, ...]
    places: tuple[tuple[Index, ExprNode], ...]  # each scattered index, and the expression that gives it
    initial: ExprNode

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return (self.value, self.initial, *(place for _, place in self.places))

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        value, initial, *places = children
        indices = (index for index, _ in self.places)
        return replace(self, value=value, initial=initial, places=tuple(zip(indices, places)))

    @cached_property
    def indices(self) -> frozenset[Index]:
        used = frozenset().union(*(child.indices for child in self.children))
        return (used | {index for index, _ in self.places}) - set(self.over)


@dataclass(frozen=True)
class Equation:
    target: str
    indices: tuple[Index, ...]
    value: ExprNode
    is_output: bool
    source: str  # the spec's equation that it comes from


def copy_source(equations: Sequence[Equation]) -> Read | None:
    """The one read, if the equations only move its elements to places that the plan knows."""
    match equations:
        case [Equation(value=Read() as read)] if not read.children:
            return read
    return None


def variable(index: Index) -> str:
    """An index's name in a generated plan."""
    return "_each" if index == ELEMENTS else f"_{index.name}"


def walk(*roots: ExprNode) -> Iterator[ExprNode]:
    """Every node once."""
    return reachable(roots, attrgetter("children"))


def in_order(root: ExprNode) -> Iterable[ExprNode]:
    """Every node once, after its children."""
    return TopologicalSorter({node: node.children for node in walk(root)}).static_order()
