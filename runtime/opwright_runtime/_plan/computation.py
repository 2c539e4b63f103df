"""One stage of an op's equations with its sizes known: what a schedule turns into rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .._errors import Error
from .views import View


@dataclass(frozen=True)
class Stage:
    """A stage as generated. Its kernels are `{package}._{device}.{module}.{name}_{schedule}`."""

    package: str
    module: str
    name: str
    # By device, the schedules to try in turn, each with the hints that its matcher left.
    schedules: Mapping[str, Mapping[str, Mapping[str, object]]]
    cost: int = 1  # rough vector instructions for each element
    exact: bool = False  # round every step: no fused multiply-add, no reciprocal in place of a division
    selects: bool = False  # the result is one of the loaded values, so equal quantisation may be skipped
    scatters: bool = False  # the store has a run-time offset, and the inner axes must run in order
    checks: tuple[str, ...] = ()  # what each run-time index check guards, for its message
    carried: int = 0  # where it `selects`, the position among its types of the values' type
    formula: Mapping[str, object] = field(default_factory=dict)  # see `traits` in the generator


@dataclass(eq=False, slots=True)
class Axis:
    """One loop variable, or a value derived from loop variables."""

    extent: int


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


@dataclass(frozen=True, slots=True)
class Computation:
    """Loads, stores, scalars, flags and types come in the order of the generator's stage.

    Views are never quantised per channel, except for schedules that set `PER_CHANNEL = True`.
    """

    stage: Stage
    outer: tuple[Axis, ...]
    inner: tuple[Axis, ...]
    loads: tuple[Access, ...]
    stores: tuple[Access, ...]
    scalars: tuple[float | int, ...]
    flags: tuple[bool, ...]
    types: tuple[str, ...]  # a NumPy dtype for each of the stage's type names; the first is `real`
    failure: Callable[[int, int, int], Error] | None = None  # takes the check's number, index and extent
    links: tuple[Link, ...] = ()
    maps: tuple[Mapped, ...] = ()


class Operand(NamedTuple):
    """An access within a nest: `strides` has one entry for each outer and then each inner axis."""

    view: View | None
    offset: int
    strides: tuple[int, ...]
    depends: tuple[int, ...] | None = None


class Nest(NamedTuple):
    """A box of a computation in which every access is affine: no windows, maps or lists are left.

    Outer extents are positive. An inner extent may be 0, and the reductions then give their identity.
    """

    outer: tuple[int, ...]
    inner: tuple[int, ...]
    loads: tuple[Operand, ...]
    stores: tuple[Operand, ...]
