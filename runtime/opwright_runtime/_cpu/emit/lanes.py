"""`Lanes`: an LLVM vector under construction, with Python's operators."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from ..._dtypes import is_float, is_signed
from ..._host import target

MASK = "mask"
I32, I64 = ir.IntType(32), ir.IntType(64)

Operand: TypeAlias = "Lanes | int | float"


def bit_width(dtype: str) -> int:
    return 1 if dtype == MASK else 8 * np.dtype(dtype).itemsize


def element_type(dtype: str) -> Any:
    return {"float32": ir.FloatType(), "float64": ir.DoubleType()}.get(dtype) or ir.IntType(bit_width(dtype))


def vector_type(dtype: str, count: int) -> Any:
    return ir.VectorType(element_type(dtype), count)


def native_lanes(dtype: str) -> int:
    """How many elements fill one register."""
    return 8 * target.VECTOR_BYTES // bit_width(dtype)


def call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    """Call a function, usually an LLVM intrinsic, by its full name on LLVM values."""
    function = builder.module.globals.get(name)
    if function is None:
        function = ir.Function(builder.module, ir.FunctionType(result, [arg.type for arg in args]), name)
    return builder.call(function, args)


class _Splat(ir.FormattedConstant):  # type: ignore[misc]
    """llvmlite would spell out every lane."""

    def __init__(self, kind: Any, element: Any) -> None:
        self.type, self.constant = kind, f"splat ({element})"


def constant(builder: Any, number: float | Sequence[float], dtype: str, count: int = 1) -> "Lanes":
    """One number in every lane, or a sequence with a number for each. Integers wrap."""

    def element(value: float) -> Any:
        if is_float(dtype):
            with np.errstate(over="ignore"):
                return ir.Constant(element_type(dtype), float(np.dtype(dtype).type(value)))
        return ir.Constant(element_type(dtype), int(value) % (1 << bit_width(dtype)))

    if isinstance(number, Sequence):
        kind = vector_type(dtype, len(number))
        return Lanes(builder, ir.Constant(kind, [element(value) for value in number]), dtype)
    return Lanes(builder, _Splat(vector_type(dtype, count), element(number)), dtype)


def from_scalar(builder: Any, scalar: Any, dtype: str, weak: bool = False) -> "Lanes":
    """An LLVM scalar as one lane."""
    empty = ir.Constant(vector_type(dtype, 1), ir.Undefined)
    return Lanes(builder, builder.insert_element(empty, scalar, I32(0)), dtype, weak)


def unify(*operands: Operand) -> list["Lanes"]:
    """The operands with one dtype and one number of lanes."""
    vectors = [operand for operand in operands if isinstance(operand, Lanes)]
    typed = [vector for vector in vectors if not vector.weak] or [v for v in vectors if v.is_float] or vectors
    dtypes = {vector.dtype for vector in typed}
    if len(dtypes) > 1 and not typed[0].weak:
        raise TypeError(f"vectors of {' and '.join(sorted(dtypes))} cannot be combined without a cast")
    first, count = typed[0], max(vector.count for vector in vectors)
    return [
        operand.cast(first.dtype).broadcast(count)
        if isinstance(operand, Lanes)
        else constant(first.builder, operand, first.dtype, count)
        for operand in operands
    ]


@cache
def _position(index: int) -> Any:
    return I32(index)


@dataclass(frozen=True)
class Plain:
    """An LLVM scalar that a kernel receives as an ordinary Numba number, or a boolean for a mask."""

    value: Any
    dtype: str


def _binary(on_floats: str, on_signed: str, on_unsigned: str = "", swap: bool = False) -> Any:
    def method(self: "Lanes", other: Operand) -> "Lanes":
        a, b = unify(other, self) if swap else unify(self, other)
        name = on_floats if a.is_float else on_signed if a.is_signed else on_unsigned or on_signed
        if not name:
            raise TypeError(f"this operator is not defined on {a.dtype}")
        return a.like(getattr(a.builder, name)(a.value, b.value))

    return method


def _comparison(symbol: str) -> Any:
    def method(self: "Lanes", other: Operand) -> "Lanes":
        a, b = unify(self, other)
        if a.is_float:
            compare = a.builder.fcmp_unordered if symbol == "!=" else a.builder.fcmp_ordered
        else:
            compare = a.builder.icmp_signed if a.is_signed else a.builder.icmp_unsigned
        return Lanes(a.builder, compare(symbol, a.value, b.value), MASK)

    return method


_Operator: TypeAlias = Callable[["Lanes", Operand], "Lanes"]


class Lanes:
    """The dtype is float32, float64, an integer or MASK. Float operators round each step; see `fma`.

    One lane broadcasts against many. Python numbers take the other operand's dtype, and so do `weak`
    lanes, which stand for a kernel's ordinary numbers.
    """

    __slots__ = ("builder", "count", "dtype", "value", "weak")

    def __init__(self, builder: Any, value: Any, dtype: str, weak: bool = False) -> None:
        self.builder, self.value, self.dtype, self.weak = builder, value, dtype, weak
        self.count: int = value.type.count

    __add__: _Operator = _binary("fadd", "add")
    __radd__: _Operator = _binary("fadd", "add", swap=True)
    __sub__: _Operator = _binary("fsub", "sub")
    __rsub__: _Operator = _binary("fsub", "sub", swap=True)
    __mul__: _Operator = _binary("fmul", "mul")
    __rmul__: _Operator = _binary("fmul", "mul", swap=True)
    __truediv__: _Operator = _binary("fdiv", "")
    __rtruediv__: _Operator = _binary("fdiv", "", swap=True)
    __and__: _Operator = _binary("", "and_")
    __rand__: _Operator = _binary("", "and_", swap=True)
    __or__: _Operator = _binary("", "or_")
    __ror__: _Operator = _binary("", "or_", swap=True)
    __xor__: _Operator = _binary("", "xor")
    __rxor__: _Operator = _binary("", "xor", swap=True)
    __lshift__: _Operator = _binary("", "shl")
    __rlshift__: _Operator = _binary("", "shl", swap=True)
    __rshift__: _Operator = _binary("", "ashr", "lshr")
    __rrshift__: _Operator = _binary("", "ashr", "lshr", swap=True)
    __lt__: _Operator = _comparison("<")
    __le__: _Operator = _comparison("<=")
    __gt__: _Operator = _comparison(">")
    __ge__: _Operator = _comparison(">=")
    __eq__: _Operator = _comparison("==")  # type: ignore[assignment]
    __ne__: _Operator = _comparison("!=")  # type: ignore[assignment]

    def __neg__(self) -> "Lanes":
        return self.like(self.builder.fneg(self.value)) if self.is_float else 0 - self

    def __invert__(self) -> "Lanes":
        return self ^ -1

    def __abs__(self) -> "Lanes":
        if self.is_float:
            return self.intrinsic("fabs")
        return select(self < 0, -self, self) if self.is_signed else self

    def __bool__(self) -> bool:
        raise TypeError("lanes have no truth value while code is emitted: use select() or rarely()")

    @property
    def is_float(self) -> bool:
        return is_float(self.dtype)

    @property
    def is_signed(self) -> bool:
        return is_signed(self.dtype)

    @property
    def bits(self) -> int:
        return bit_width(self.dtype)

    @property
    def suffix(self) -> str:
        """The type as the names of LLVM's intrinsics spell it: v8f32."""
        return f"v{self.count}{'f' if self.is_float else 'i'}{self.bits}"

    def like(self, value: Any) -> "Lanes":
        """Another LLVM vector of this dtype."""
        return Lanes(self.builder, value, self.dtype)

    def full(self, number: float, dtype: str | None = None) -> "Lanes":
        """A constant with this many lanes."""
        return constant(self.builder, number, dtype or self.dtype, self.count)

    def intrinsic(self, name: str, *others: Operand) -> "Lanes":
        """`llvm.NAME` where operands and result have one type: sqrt, floor, copysign, smax..."""
        first, *rest = unify(self, *others)
        values = [operand.value for operand in (first, *rest)]
        return first.like(call(self.builder, f"llvm.{name}.{first.suffix}", first.value.type, *values))

    def bitcast(self, dtype: str) -> "Lanes":
        """The same bits; the number of lanes follows from the sizes."""
        kind = vector_type(dtype, self.count * self.bits // bit_width(dtype))
        return Lanes(self.builder, self.builder.bitcast(self.value, kind), dtype)

    def cast(self, dtype: str) -> "Lanes":
        """As C converts: integers wrap, and a float must fit its integer. `primitives.convert` saturates."""
        if dtype == MASK and self.dtype != MASK:
            return self != 0
        to_float, growth = is_float(dtype), bit_width(dtype) - self.bits
        if self.is_float == to_float and growth == 0:
            return Lanes(self.builder, self.value, dtype)
        if to_float and self.is_float:
            name = "fpext" if growth > 0 else "fptrunc"
        elif to_float:
            name = "sitofp" if self.is_signed else "uitofp"
        elif self.is_float:
            name = "fptosi" if is_signed(dtype) else "fptoui"
        else:
            name = "trunc" if growth < 0 else "sext" if self.is_signed else "zext"
        return Lanes(
            self.builder, getattr(self.builder, name)(self.value, vector_type(dtype, self.count)), dtype
        )

    def shuffle(self, indices: Sequence[int], other: "Lanes | None" = None) -> "Lanes":
        """Lanes picked by position; those of `other` come after this vector's."""
        mask = ir.Constant(ir.VectorType(I32, len(indices)), [_position(index) for index in indices])
        second = ir.Constant(self.value.type, ir.Undefined) if other is None else other.value
        return self.like(self.builder.shuffle_vector(self.value, second, mask))

    def broadcast(self, count: int) -> "Lanes":
        if self.count not in (1, count):
            raise TypeError(f"{self.count} lanes do not broadcast to {count}")
        return self if self.count == count else self.shuffle([0] * count)

    def part(self, start: int, count: int) -> "Lanes":
        return self if count == self.count else self.shuffle(range(start, start + count))

    def split(self, count: int) -> list["Lanes"]:
        """Pieces of `count` lanes each; `join` undoes it."""
        return [self.part(start, count) for start in range(0, self.count, count)]

    def scalar(self, lane: Any = 0) -> Any:
        """One lane as an LLVM scalar; `lane` is a number or an LLVM integer."""
        return self.builder.extract_element(self.value, I32(lane) if isinstance(lane, int) else lane)

    def item(self) -> Plain:
        return Plain(self.scalar(), self.dtype)

    def fold(self, combine: Callable[["Lanes", "Lanes"], "Lanes"], count: int = 1) -> "Lanes":
        """Combine halves until `count` lanes are left."""
        result = self
        while result.count > count:
            result = combine(*result.split(result.count // 2))
        return result

    def any(self) -> "Lanes":
        """Whether a mask has a true lane, as one lane."""
        return self._reduce_mask("or")

    def all(self) -> "Lanes":
        return self._reduce_mask("and")

    def _reduce_mask(self, name: str) -> "Lanes":
        found = call(self.builder, f"llvm.vector.reduce.{name}.{self.suffix}", ir.IntType(1), self.value)
        return from_scalar(self.builder, found, MASK)


def join(parts: Sequence[Lanes]) -> Lanes:
    """Vectors of one size, a power of two of them, laid end to end."""
    while len(parts) > 1:
        parts = [a.shuffle(range(2 * a.count), b) for a, b in zip(parts[::2], parts[1::2], strict=True)]
    return parts[0]


def fma(a: Operand, b: Operand, c: Operand) -> Lanes:
    """a * b + c. Floats round once where `target.FMA` is set, and twice elsewhere."""
    x, y, z = unify(a, b, c)
    return x.intrinsic("fma", y, z) if x.is_float and target.FMA else x * y + z


def select(mask: Lanes, then: Operand, otherwise: Operand) -> Lanes:
    """At least one of the two values must be lanes, to give the dtype."""
    a, b = unify(then, otherwise)
    count = max(a.count, mask.count)
    condition = mask.scalar() if mask.count == 1 else mask.value
    return a.like(a.builder.select(condition, a.broadcast(count).value, b.broadcast(count).value))


def branch(
    condition: Lanes, then: Callable[[], Lanes], otherwise: Callable[[], Lanes], likely: bool | None = None
) -> Lanes:
    """Run one of two pieces of code, by a mask of one lane."""
    builder, results = condition.builder, []
    with builder.if_else(condition.scalar(), likely=likely) as arms:
        for arm, emit in zip(arms, (then, otherwise)):
            with arm:
                results.append((emit(), builder.block))
    merged = builder.phi(results[0][0].value.type)
    for result, block in results:
        merged.add_incoming(result.value, block)
    return results[0][0].like(merged)


def rarely(mask: Lanes, usual: Lanes, special: Callable[[], Lanes]) -> Lanes:
    """`select(mask, special(), usual)`, where `special` runs only if some lane needs it."""
    return branch(mask.any(), lambda: select(mask, special(), usual), lambda: usual, likely=False)


def each_lane(function: Callable[..., Lanes], *operands: Lanes) -> Lanes:
    """Apply a function of single lanes to one lane after another, in a loop so that the code stays small."""
    builder, count = operands[0].builder, max(operand.count for operand in operands)
    wide = [operand.broadcast(count) for operand in operands]
    before, loop, after = builder.block, builder.append_basic_block(), builder.append_basic_block()
    builder.branch(loop)
    builder.position_at_end(loop)
    lane = builder.phi(I32)
    one = function(*(from_scalar(builder, operand.scalar(lane), operand.dtype) for operand in wide))
    slots = cgutils.alloca_once(builder, vector_type(one.dtype, count))
    builder.store(
        one.scalar(), builder.gep(builder.bitcast(slots, element_type(one.dtype).as_pointer()), [lane])
    )
    following = builder.add(lane, I32(1))
    lane.add_incoming(I32(0), before)
    lane.add_incoming(following, builder.block)
    builder.cbranch(builder.icmp_unsigned("<", following, I32(count)), loop, after)
    builder.position_at_end(after)
    return one.like(builder.load(slots))
