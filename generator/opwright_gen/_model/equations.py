"""Checked, typed equations. Each reduction is an equation of its own.

Nodes are compared by identity: one that is used twice is the same object, and is computed once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from graphlib import TopologicalSorter
from operator import attrgetter
from typing import Literal, NamedTuple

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
ENDLESS = 1 << 40  # the axis of a count that only a span ends


@dataclass(frozen=True, eq=False)
class ExprNode:
    type: Type

    @property
    def children(self) -> tuple["ExprNode", ...]:
        return ()

    @cached_property
    def reads(self) -> tuple["Read", ...]:
        return tuple(node for node in walk(self) if isinstance(node, Read))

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
    is_length: bool = False  # of an axis, and so not negative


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


@dataclass(frozen=True)
class Earlier:
    """A read, within a recurrence, of what an earlier step gave.

    Its subscript at `position` is `step`, and it reads `lag` steps before; a negative lag runs backwards.
    Where the kernel computes that subscript, the lag only gives the direction.
    """

    position: int
    step: Index
    lag: PlanExpr
    is_padded: bool = False


@dataclass(frozen=True, eq=False)
class Read(ExprNode):
    tensor: str
    subscripts: tuple["AffineSubscript | ExprNode", ...]
    outside: PlanExpr | str | None = None  # the value outside the tensor, or the scalar input that holds it
    is_list: bool = False
    earlier: Earlier | None = None
    copies: bool = False  # it reads a copy that holds the padding, since no loop could be cut at the edges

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

    def is_cut_along(self, indices: Iterable[Index]) -> bool:
        """Whether a padded read or a list changes source along one of these."""
        parts = [part for part in self.subscripts if self.is_list or not getattr(part, "bare", None)]
        moved = frozenset().union(*(part.indices for part in parts))
        return self.is_piecewise and not self.copies and not moved.isdisjoint(indices)


@dataclass(frozen=True, eq=False)
class Apply(ExprNode):
    """`operation` is a primitive, `convert`, `stop_gradient`, or `choose`: a select on a `PlanValue`."""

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


class Span(NamedTuple):
    """The part of a reduced index's axis that is visited, from `low` up to `high`."""

    along: Index
    low: ExprNode
    high: ExprNode
    is_hint: bool = False  # the terms outside it change nothing, so a schedule may visit them


def _ends(spans: Sequence[Span]) -> tuple[ExprNode, ...]:
    return tuple(end for span in spans for end in (span.low, span.high))


def _with_ends(spans: Sequence[Span], ends: Iterator[ExprNode]) -> tuple[Span, ...]:
    return tuple(span._replace(low=next(ends), high=next(ends)) for span in spans)


@dataclass(frozen=True, eq=False)
class Reduce(ExprNode):
    kind: ReductionKind
    value: ExprNode
    over: tuple[Index, ...]
    window: Sliding | None = None
    spans: tuple[Span, ...] = ()

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return (self.value, *_ends(self.spans))

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        return replace(self, value=children[0], spans=_with_ends(self.spans, iter(children[1:])))

    @cached_property
    def indices(self) -> frozenset[Index]:
        window, used = self.window, frozenset().union(*(child.indices for child in self.children))
        if window is None:
            return used - set(self.over)
        return (used | {window.position, window.cell}) - {*self.over, window.tap}


@dataclass(frozen=True, eq=False)
class Scatter(ExprNode):
    kind: Literal["sum", "prod", "max", "min", "last"]
    value: ExprNode
    over: tuple[Index, ...]
    places: tuple[tuple[Index, ExprNode], ...]  # each scattered index, and the expression that gives it
    initial: ExprNode
    condition: ExprNode | None = None  # where it is false, a term is left out and its place may be anything
    spans: tuple[Span, ...] = ()

    @property
    def children(self) -> tuple[ExprNode, ...]:
        places, condition = (place for _, place in self.places), [self.condition] if self.condition else []
        return (self.value, self.initial, *places, *condition, *_ends(self.spans))

    def _rebuild(self, children: Sequence[ExprNode]) -> ExprNode:
        new = iter(children)
        return replace(
            self,
            value=next(new),
            initial=next(new),
            places=tuple((index, next(new)) for index, _ in self.places),
            condition=self.condition and next(new),
            spans=_with_ends(self.spans, new),
        )

    @cached_property
    def indices(self) -> frozenset[Index]:
        used = frozenset().union(*(child.indices for child in self.children))
        return (used | {index for index, _ in self.places}) - set(self.over)


@dataclass(frozen=True, eq=False)
class Running(ExprNode):
    """The sum or the product of a value over the steps so far, which lowering makes of some recurrences."""

    operation: str  # add or multiply
    value: ExprNode
    lag: PlanExpr  # 1, or -1 to run backwards

    @property
    def children(self) -> tuple[ExprNode, ...]:
        return (self.value,)


Positions = tuple[int | None, ...]  # for each subscript, its literal position or None


class Live(NamedTuple):
    """Masks leave only a part of this index's axis that matters. See the runtime's `Live`."""

    along: Index
    ends: tuple[Read, ...]
    test: PlanExpr  # skipping is possible, and pays

    @property
    def when(self) -> PlanExpr:
        """The plan's variable that holds the test's outcome."""
        return PlanExpr(syntax.name("_masks_save_work"))


@dataclass(frozen=True)
class Equation:
    target: str
    indices: tuple[Index, ...]
    value: ExprNode
    is_output: bool
    source: str  # the spec's equation that it comes from
    pieces: tuple[tuple[Positions, str], ...] = ()  # the equations that its value only puts together
    positions: Positions = ()  # where it gives just a piece of its target; `indices` stand for the Nones
    is_apart: bool = False  # no other equation shares its stage
    in_order: bool = False  # its temporary lies in memory in the order of its indices
    live: "Live | None" = None
    remarks: tuple[str, ...] = ()  # for its author: why it cannot have a faster schedule


def copy_source(equations: Sequence[Equation]) -> Read | None:
    """The one read, if the equations only move its elements to places that the plan knows."""
    match equations:
        case [Equation(value=Read() as read)] if not read.children:
            return read
    return None


def variable(index: Index) -> str:
    """An index's name in a generated plan."""
    return "_each" if index == ELEMENTS else f"_{index.name}"


def reads(equation: Equation) -> Iterator[Read]:
    if equation.live is None or not equation.live.ends:
        return iter(equation.value.reads)
    return (node for node in walk(equation.value, *equation.live.ends) if isinstance(node, Read))


def in_dependency_order(equations: Sequence[Equation]) -> list[Equation]:
    """Each after those that it reads, other than at earlier steps, and else in the order given."""
    by_name, found = {each.target: each for each in equations}, dict[str, Equation]()

    def visit(equation: Equation) -> None:
        if equation.target not in found:
            for read in reads(equation):
                if read.tensor in by_name and not read.earlier:
                    visit(by_name[read.tensor])
            found[equation.target] = equation

    for each in equations:
        visit(each)
    return list(found.values())


def whole_read(equation: Equation) -> Read:
    return Read(equation.value.type, equation.target, tuple(map(AffineSubscript.of, equation.indices)))


def bare_indices(read: Read) -> tuple[Index | None, ...]:
    return tuple(getattr(part, "bare", None) for part in read.subscripts)


def rewritten(root: ExprNode, change: Callable[[ExprNode], ExprNode]) -> ExprNode:
    """`change` sees each node once, after its children have been changed."""
    new: dict[ExprNode, ExprNode] = {}
    for node in in_order(root):
        new[node] = change(node.with_children([new[child] for child in node.children]))
    return new[root]


def walk(*roots: ExprNode) -> Iterator[ExprNode]:
    """Every node once."""
    return reachable(roots, attrgetter("children"))


def in_order(root: ExprNode) -> Iterable[ExprNode]:
    """Every node once, after its children."""
    return TopologicalSorter({node: node.children for node in walk(root)}).static_order()
