"""The typed expressions that stages are made of. The generator prints them as kernels; passes inspect them.

Every conversion is explicit, so both sides of an operator have one type. A type is `real` (float32, or
float64 where the op has no narrower float), `int64`, a name that the plan resolves (`T`), or a mask.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

MASK = "mask"  # the type of a comparison; it is converted before it is stored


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


@dataclass(frozen=True)
class Recall:
    """What a recurrence's state was so many steps ago; before its first step, anything at all."""

    state: int
    lag: int  # a position among the stage's lags


@dataclass(frozen=True)
class Accumulate:
    """Takes the value into a running total, and gives that. Like `Recall`, it is a whole `Let`."""

    state: int
    value: "Value"


@dataclass(frozen=True)
class Reduced:
    """The sum or the largest of a value over the inner axes. Only a `Body` and its formulas have one."""

    kind: str
    value: "Value"


Value = Number | Local | Load | Convert | Call | Choose | Inside | Recall | Accumulate | Reduced


@dataclass(frozen=True)
class Let:
    name: str
    value: Value
    type: str
    # An earlier loop of the stage has the same Let, so a schedule may keep it in place of computing it.
    repeated: bool = False


@dataclass(frozen=True)
class Scalar:
    """A number that the plan hands to a stage."""

    name: str
    type: str  # real or int64


def operands(value: Value) -> tuple[Value, ...]:
    match value:
        case Load(offset=offset) if offset is not None:
            return (offset,)
        case Convert() | Accumulate() | Reduced():
            return (value.value,)
        case Call():
            return value.args
        case Choose():
            return value.then, value.otherwise
        case Inside():
            return (
                (value.index, value.extent)
                if value.guard is None
                else (value.index, value.extent, value.guard)
            )
    return ()


def parts(value: Value) -> Iterator[Value]:
    """The value and everything within it."""
    yield value
    for operand in operands(value):
        yield from parts(operand)


def with_operands(value: Value, change: Callable[[Value], Value]) -> Value:
    """The same operation on other operands."""
    match value:
        case Load(operand, offset) if offset is not None:
            return Load(operand, change(offset))
        case Convert(operand, dtype):
            return Convert(change(operand), dtype)
        case Reduced(kind, operand):
            return Reduced(kind, change(operand))
        case Call(primitive, args):
            return Call(primitive, tuple(map(change, args)))
        case Inside(check, index, extent, guard):
            return Inside(check, change(index), change(extent), guard and change(guard))
    return value


def with_leaves(formula: Value, change: Callable[[Value], Value]) -> Value:
    """A computation's formula with other loads, scalars and numbers."""
    if isinstance(formula, Call | Convert):
        return with_operands(formula, lambda operand: with_leaves(operand, change))
    return change(formula)
