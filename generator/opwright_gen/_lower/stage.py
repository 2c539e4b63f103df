"""A stage: equations fused over one set of outer axes and at most one set of inner axes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from opwright_runtime._ir.expressions import Let, Scalar, Value
from opwright_runtime._ir.hints import SpanHints

from .._model.equations import ReductionKind

WRITERS = {None: "write", "sum": "add_to", "prod": "multiply_into", "max": "raise_to", "min": "lower_to"}


@dataclass(frozen=True)
class Store:
    """Converts to the operand's dtype as `Convert` does; a bool takes `value != 0`.

    With `offset` it is a scatter: it writes there, or with `fold` combines with what is there.
    """

    operand: int
    value: Value
    offset: Value | None = None
    fold: ReductionKind | None = None
    mask: Value | None = None  # where it is false, a scatter does nothing

    @property
    def function(self) -> str:
        """What a kernel calls, on either device."""
        return WRITERS[self.fold]


@dataclass(frozen=True)
class Reduction:
    """`max` and `min` keep NaN. `argmax` and `argmin` give the winner's `index` as int64: a NaN beats every
    number, and of equal values the lowest index wins. `type` is that of `value`.
    """

    name: str
    kind: ReductionKind
    value: Value
    type: str
    index: Value | None = None


@dataclass(frozen=True)
class State:
    """What a recurrence takes from step to step: `value`, or without one the total of an `Accumulate`."""

    name: str
    type: str
    value: Value | None
    operation: str  # of a total: add or multiply


@dataclass(frozen=True)
class InnerLoop:
    """One pass over the inner axes. Each step runs the body, feeds the reductions and sets the states."""

    body: tuple[Let | Store, ...]
    reductions: tuple[Reduction, ...]
    ends: tuple[Value, ...] = ()  # where it starts and stops along each of the last inner axes
    states: tuple[State, ...] = ()


@dataclass(frozen=True)
class StageOperand:
    name: str  # unique in the stage, and never the name of a local
    indices: frozenset[str]  # the indices that it moves with; a window's cell counts as its position too
    is_index: bool = False  # the value of an index, with no memory behind it
    is_lookup: bool = False  # has a run-time offset


@dataclass(frozen=True)
class KernelStage:
    """`body` runs once for each outer position. Without an `InnerLoop` the stage is a map."""

    name: str
    source: str  # the equations as the spec wrote them
    outer: tuple[str, ...]  # index names; `*` is the index of elementwise tensors
    inner: tuple[str, ...]
    loads: tuple[StageOperand, ...]
    stores: tuple[StageOperand, ...]
    scalars: tuple[Scalar, ...]
    flags: tuple[str, ...]
    types: tuple[str, ...]  # the names that Number, Convert and Let use; the first is `real`
    body: tuple[Let | Store | InnerLoop, ...]
    window: Literal["forward", "inverse"] | None = None
    checks: tuple[str, ...] = ()
    exact: bool = False
    spans: SpanHints | None = None
    lags: tuple[str, ...] = ()  # names; with any, the inner axis runs in order

    @property
    def operands(self) -> tuple[StageOperand, ...]:
        return self.loads + self.stores

    @cached_property
    def loops(self) -> list[InnerLoop]:
        return [step for step in self.body if isinstance(step, InnerLoop)]

    @cached_property
    def steps(self) -> list[Let | Store]:
        """Those inside the loops too."""
        return [each for step in self.body for each in (step.body if isinstance(step, InnerLoop) else [step])]

    @cached_property
    def reductions(self) -> list[Reduction]:
        return [reduction for loop in self.loops for reduction in loop.reductions]

    @cached_property
    def states(self) -> list[State]:
        return [state for loop in self.loops for state in loop.states]

    @property
    def only_sums(self) -> bool:
        """Whether it is a recurrence whose steps may be taken in any order."""
        return bool(self.states) and all(
            each.value is None and each.operation == "add" for each in self.states
        )

    def type_number(self, type: str) -> int:
        """As hints give a type."""
        return (*self.types, "int64").index(type)
