"""Reading frames, and calling one kernel from another."""

from typing import Any

from llvmlite import ir

from .bridge import emitted
from .lanes import I64, Lanes, Plain, constant
from .memory import Pointer, load, pointer


@emitted
def words(address: Lanes | Pointer, start: Lanes | int, count: int) -> tuple[Plain, ...]:
    """`count` int64 values as ordinary numbers."""
    first = pointer(address, "int64") + start
    return tuple(load(first + number, 1).item() for number in range(count))


@emitted
def floats(address: Lanes, start: int, count: int, dtype: str) -> tuple[Lanes, ...]:
    """Numbers that a frame holds as the bits of a float64."""
    return tuple(load(pointer(address, "float64") + (start + n), 1).cast(dtype) for n in range(count))


@emitted
def frame_number(numbers: Pointer, position: int, to_type: Any) -> Lanes:
    """One of a stage's scalars, as a `converter`'s type."""
    word = load(numbers + position, 1)
    return word if to_type.dtype == "int64" else word.bitcast("float64").cast(to_type.dtype)


@emitted
def address_of(at: Pointer) -> Plain:
    return at.address.item()


@emitted
def call_kernel(kernel: Lanes, frame: Pointer, data: Pointer, scratch: Pointer) -> None:
    """Run one of a row's `calls` on the single unit that `data` describes."""
    builder, kind = kernel.builder, I64.as_pointer()
    signature = ir.FunctionType(I64, [kind, kind, I64, I64, kind])
    first, second, last = (builder.inttoptr(at.address.scalar(), kind) for at in (frame, data, scratch))
    lo, hi = (constant(builder, unit, "int64").scalar() for unit in (0, 1))
    builder.call(builder.inttoptr(kernel.scalar(), signature.as_pointer()), [first, second, lo, hi, last])
