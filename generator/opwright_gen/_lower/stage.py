"""A stage: equations fused over one set of outer axes and at most one set of inner axes.

Every conversion is explicit, so both sides of an operator have one type. A type is `real` (float32, or
float64 where the op has no narrower float), `int64`, a name that the plan resolves (`T`), or a mask.
"""

from dataclasses import dataclass
from typing import Literal

MASK = "mask"  # the type of a comparison; it is converted before it is stored
ReductionKind = Literal["sum", "prod", "mean", "max", "min", "argmax", "argmin"]
WRITERS = {None: "write", "sum": "add_to", "prod": "multiply_into", "max": "raise_to", "min": "lower_to"}


@dataclass(frozen=True)
class Number:
    value: float | int
    type: str


@dataclass(frozen=True)
class Local:
    """A scalar parameter, an earlier `Let`, or the result of an earlier reduction."""

    name: str


@dataclass(frozen=True)
class Load:
    """Floats and quantised values arrive as `real`, bool as uint8, an index value as int64.

    A load is only ever the whole value of a `Let`. `offset` is an int64 count of elements, always in range.
    """

    operand: int
    offset: "Value | None" = None


@dataclass(frozen=True)
class Convert:
    """Floats become integers by truncating and saturating, with NaN as 0. A mask becomes 0 or 1."""

    value: "Value"
    type: str


@dataclass(frozen=True)
class Call:
    """A row of the table of primitives; `select(mask, a, b)` is one."""

    primitive: str
    args: tuple["Value", ...]


@dataclass(frozen=True)
class Choose:
    """A choice that is settled before compiling, by one of the stage's flags."""

    flag: str
    then: "Value"
    otherwise: "Value"


@dataclass(frozen=True)
class Inside:
    """`index` if it lies in `0..extent`, else 0; the launch then fails, unless `guard` is false."""

    check: int
    index: "Value"
    extent: "Value"
    guard: "Value | None" = None


Value = Number | Local | Load | Convert | Call | Choose | Inside


@dataclass(frozen=True)
class Let:
    name: str
    value: Value
    type: str
    # An earlier loop of the stage has the same Let, so a schedule may keep it in place of computing it.
    repeated: bool = False


@dataclass(frozen=True)
class Store:
    """Converts to the operand's dtype as `Convert` does; a bool takes `value != 0`.

    With `offset` it is a scatter: it writes there, or with `fold` combines with what is there.
    """

    operand: int
    value: Value
    offset: Value | None = None
    fold: ReductionKind | None = None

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
class Loop:
    """One pass over the inner axes. Each step runs the body and then feeds the reductions."""

    body: tuple[Let | Store, ...]
    reductions: tuple[Reduction, ...]


@dataclass(frozen=True)
class Operand:
    name: str  # unique in the stage, and never the name of a local
    indices: frozenset[str]  # the indices that it moves with; a window's cell counts as its position too
    is_index: bool = False  # the value of an index, with no memory behind it
    is_lookup: bool = False  # has a run-time offset


@dataclass(frozen=True)
class Scalar:
    name: str
    type: Literal["real", "int64"]


@dataclass(frozen=True)
class Stage:
    """`body` runs once for each outer position. Without a `Loop` the stage is a map."""

    name: str
    source: str  # the equations as the spec wrote them
    outer: tuple[str, ...]  # index names; `*` is the index of elementwise tensors
    inner: tuple[str, ...]
    loads: tuple[Operand, ...]
    stores: tuple[Operand, ...]
    scalars: tuple[Scalar, ...]
    flags: tuple[str, ...]
    types: tuple[str, ...]  # the names that Number, Convert and Let use; the first is `real`
    body: tuple[Let | Store | Loop, ...]
    window: Literal["forward", "inverse"] | None = None
    checks: tuple[str, ...] = ()
    exact: bool = False
