"""Reading frames, and calling one kernel from another."""

from typing import Any

from llvmlite import ir

from ..frames.records import field_kinds, field_offsets
from .bridge import emitted
from .lanes import I64, Lanes, Plain, constant
from .memory import Pointer, load, pointer


@emitted
def read_record(address: Lanes | Pointer, start: Lanes | int, kind: Any, field: str = "") -> Any:
    """The record of this class that lies `start` words in, with ordinary numbers as its words.

    All of them are loaded here. A `field`, such as "epilogue.limits", loads only that: read so at its use,
    it holds no register in the loops before.
    """
    at = pointer(address, "int64") + start
    if kind is None:
        return at[0]
    places = zip(field_offsets(kind), field_kinds(kind))
    if not field:
        return kind(*(read_record(at, *place) for place in places))
    name, _, rest = field.partition(".")
    offset, inner = dict(zip(kind._fields, places))[name]
    return read_record(at, offset, inner, rest)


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
    """Run one of a launch's `calls` on the single unit that `data` describes."""
    builder, kind = kernel.builder, I64.as_pointer()
    signature = ir.FunctionType(I64, [kind, kind, I64, I64, kind])
    first, second, last = (builder.inttoptr(at.address.scalar(), kind) for at in (frame, data, scratch))
    lo, hi = (constant(builder, unit, "int64").scalar() for unit in (0, 1))
    builder.call(builder.inttoptr(kernel.scalar(), signature.as_pointer()), [first, second, lo, hi, last])
