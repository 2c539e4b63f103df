"""One stage of an op's equations with its sizes known: what a schedule turns into launches."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from .._errors import Error
from .expressions import Load, Local, Value
from .stage import Stage, formula_of
from .views import View


@dataclass(eq=False, slots=True)
class Axis:
    """One loop variable, or a value derived from loop variables."""

    extent: int
    start: int = 0  # where it is a part of a longer axis, its place in that


class Link(NamedTuple):
    """A window along one axis: cell = position * stride - pad + tap * dilation, over real cells only.

    `tap` is an inner axis. `position` is outer and `cell` derived, or the other way round if `inverse`.
    """

    position: Axis
    tap: Axis
    cell: Axis
    stride: int
    dilation: int
    pad: int
    inverse: bool = False

    @property
    def source(self) -> Axis:
        return self.cell if self.inverse else self.position

    @property
    def derived(self) -> Axis:
        return self.position if self.inverse else self.cell


class Run(NamedTuple):
    """For `length` steps from `start`, the derived axis is `first`, `first + step`...; None is outside."""

    start: int
    length: int
    first: int | None
    step: int


class Mapped(NamedTuple):
    """An index map that is affine piece by piece: `derived` as a function of the outer axis `source`."""

    source: Axis
    derived: Axis
    runs: tuple[Run, ...]


@dataclass(frozen=True, slots=True)
class Access:
    """The element at `view.offset + offset + sum(stride * axis)`. With no view, that sum is the value."""

    view: View | None
    offset: int
    strides: Mapping[Axis, int]
    # With a run-time offset on top, the loads (by number) that the offset is computed from.
    depends: tuple[int, ...] | None = None
    outside: "Access | None" = None  # stands in where a mapped axis is outside the tensor
    # A list of tensors laid end to end along an outer axis: each member's start, length and access,
    # which counts from the member's own start.
    along: Axis | None = None
    pieces: "tuple[tuple[int, int, Access], ...]" = field(default=())
    lag: int = 0  # in a recurrence that launches each step, how many steps back it reads


class Live(NamedTuple):
    """An axis of which masks leave only a part. Its computations may all skip the rest, if they do so alike.

    One of them has the int64 ends of that part for each of its rows. It must keep one position beyond each.
    """

    axis: Axis
    ends: tuple[Access, ...] = ()


@dataclass(frozen=True, slots=True)
class Computation:
    """Loads, stores, scalars, flags and types come in the order of the generator's stage.

    Views are never quantised per channel, except for the CPU's contraction schedule.
    """

    stage: Stage
    outer: tuple[Axis, ...]
    inner: tuple[Axis, ...]
    loads: tuple[Access, ...]
    stores: tuple[Access, ...]
    scalars: tuple[float | int, ...]
    flags: tuple[Any, ...]  # bools; for a joined map, its formula
    types: tuple[str, ...]  # a NumPy dtype for each of the stage's type names; the first is `real`
    failure: Callable[[int, int, int], Error] | None = None  # takes the check's number, index and extent
    links: tuple[Link, ...] = ()
    maps: tuple[Mapped, ...] = ()
    lags: tuple[int, ...] = ()  # with any, it is a recurrence that runs up its one inner axis
    live: Live | None = None
    remarks: tuple[str, ...] = ()  # why it is not part of a chain

    @property
    def formula(self) -> Value | None:
        """What it stores, where it is a short map of tensors."""
        has_indices = any(load.view is None for load in self.loads)
        return None if has_indices or self.inner else formula_of(self.stage, self.flags, self.types)

    @property
    def copied(self) -> Access | None:
        """The load that it stores as it is, if that is all that it does."""
        return self.loads[formula.operand] if isinstance(formula := self.formula, Load) else None

    def scalar(self, local: Local) -> float | int:
        return next(value for each, value in zip(self.stage.scalars, self.scalars) if each.name == local.name)


class Operand(NamedTuple):
    """An access within a nest: `strides` has one entry for each outer and then each inner axis."""

    view: View | None
    offset: int
    strides: tuple[int, ...]
    depends: tuple[int, ...] | None = None

    def as_view(self, shape: tuple[int, ...]) -> View:
        assert self.view is not None
        return replace(self.view, shape=shape, strides=self.strides, offset=self.view.offset + self.offset)


class Nest(NamedTuple):
    """A box of a computation in which every access is affine: no windows, maps or lists are left.

    Outer extents are positive. An inner extent may be 0, and the reductions then give their identity.
    """

    outer: tuple[int, ...]
    inner: tuple[int, ...]
    loads: tuple[Operand, ...]
    stores: tuple[Operand, ...]
