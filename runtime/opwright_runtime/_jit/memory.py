"""Loads and stores of stored bits: float16 is uint16 here, bool is uint8, and qint8 is int8.

`count`, where given, is how many lanes are in use, and may exceed them all. Memory behind the other lanes
is not touched, and they load as 0.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from .._dtypes import STORAGE
from .._native import target
from .._native.bounds import check
from .bridge import Record, emitted, overloads
from .lanes import I32, I64, Lanes, bit_width, branch, call, constant, element_type, from_scalar, vector_type

_BYTES = ir.IntType(8).as_pointer()

Count = Lanes | int | None


def stored_dtype(dtype: str) -> str:
    return {"float16": "uint16", "bool": "uint8"}.get(dtype, STORAGE[dtype].name)


@dataclass(frozen=True, eq=False)
class Pointer(Record):
    """An address with the dtype that lies there. Adding a number moves it by elements."""

    address: Lanes
    dtype: str

    @property
    def stored(self) -> str:
        return stored_dtype(self.dtype)

    @property
    def itemsize(self) -> int:
        return bit_width(self.stored) // 8

    def __add__(self, elements: Lanes | int) -> "Pointer":
        step = elements if isinstance(elements, int) else elements.cast("int64")
        return Pointer(self.address + step * self.itemsize, self.dtype)

    def __sub__(self, elements: Lanes | int) -> "Pointer":
        return self + -elements

    def to(self, kind: Any, nbytes: Any) -> Any:
        """An LLVM pointer to a value of this type, for an access of `nbytes`."""
        builder = self.address.builder
        return check(builder, builder.inttoptr(self.address.scalar(), kind.as_pointer()), nbytes)


for _name in (operator.add, operator.iadd):
    overloads(_name, Pointer)(Pointer.__add__)
for _name in (operator.sub, operator.isub):
    overloads(_name, Pointer)(Pointer.__sub__)


@emitted
def pointer(address: Lanes | Pointer, dtype: str) -> Pointer:
    """From an entry of `data`, from `scratch` or `frame`, or from a pointer to another dtype."""
    return Pointer(address.address if isinstance(address, Pointer) else address.cast("int64"), dtype)


def _counted(at: Pointer, count: Lanes | int) -> Lanes:
    return constant(at.address.builder, count, "int64") if isinstance(count, int) else count.cast("int64")


@emitted
def first_lanes(count: Lanes, lanes: int) -> Lanes:
    """A mask of the first `count` lanes."""
    few = count.cast("int64").intrinsic("smin", lanes).cast("int32")
    return constant(count.builder, range(lanes), "int32") < few


def _has_masks(at: Pointer) -> bool:
    return target.AVX512 or (target.AVX2 and at.itemsize >= 4)


def _used_bytes(at: Pointer, count: Lanes) -> Any:
    return (count.intrinsic("smax", 0) * at.itemsize).scalar()


def _copy_bytes(builder: Any, destination: Any, source: Any, nbytes: Any, most: int) -> None:
    """Fewer than `most` bytes, as two overlapping moves of the largest power of two that fits."""
    done = builder.append_basic_block()
    size = 1 << (most - 1).bit_length() >> 1
    while size:
        with builder.if_then(builder.icmp_unsigned(">=", nbytes, I64(size))):
            kind = ir.VectorType(ir.IntType(8), size).as_pointer()
            for start in (I64(0), builder.sub(nbytes, I64(size))):
                to, origin = (builder.gep(builder.bitcast(p, _BYTES), [start]) for p in (destination, source))
                builder.store(
                    builder.load(builder.bitcast(origin, kind), align=1), builder.bitcast(to, kind), 1
                )
            builder.branch(done)
        size //= 2
    builder.branch(done)
    builder.position_at_end(done)


def load_first(at: Pointer, lanes: int, count: Lanes) -> Lanes:
    """`load` where `count` is known to be less than `lanes`."""
    builder, zeros = count.builder, constant(count.builder, 0, at.stored, lanes)
    kind, nbytes = zeros.value.type, _used_bytes(at, count)
    source = at.to(kind, nbytes)
    if _has_masks(at):
        mask, name = first_lanes(count, lanes).value, f"llvm.masked.load.{zeros.suffix}.p0"
        return zeros.like(call(builder, name, kind, source, I32(1), mask, zeros.value))
    slots = cgutils.alloca_once(builder, kind)
    builder.store(zeros.value, slots)
    _copy_bytes(builder, slots, source, nbytes, lanes * at.itemsize)
    return zeros.like(builder.load(slots))


def store_first(at: Pointer, value: Lanes, count: Lanes) -> None:
    """`store` where `count` is known to be less than the lanes."""
    builder, nbytes = count.builder, _used_bytes(at, count)
    destination = at.to(value.value.type, nbytes)
    if _has_masks(at):
        mask, name = first_lanes(count, value.count).value, f"llvm.masked.store.{value.suffix}.p0"
        call(builder, name, ir.VoidType(), value.value, destination, I32(1), mask)
        return
    slots = cgutils.alloca_once(builder, value.value.type)
    builder.store(value.value, slots)
    _copy_bytes(builder, destination, slots, nbytes, value.count * at.itemsize)


@emitted
def load(at: Pointer, lanes: int, count: Count = None) -> Lanes:
    """Neighbouring elements. One lane broadcasts wherever it is used."""
    if count is not None:
        used = _counted(at, count)
        return branch(used >= lanes, lambda: load(at, lanes), lambda: load_first(at, lanes, used), True)
    builder, kind = at.address.builder, vector_type(at.stored, lanes)
    return Lanes(builder, builder.load(at.to(kind, lanes * at.itemsize), align=1), at.stored)


def _storable(at: Pointer, value: Lanes) -> Lanes:
    if value.dtype != at.stored and not value.weak:
        raise TypeError(f"{value.dtype} lanes cannot be stored as {at.dtype}: encode them first")
    return value.cast(at.stored)


@emitted
def store(at: Pointer, value: Lanes, count: Count = None) -> None:
    builder, value = value.builder, _storable(at, value)
    if count is None:
        builder.store(value.value, at.to(value.value.type, value.count * at.itemsize), 1)
        return
    used = _counted(at, count)
    with builder.if_else((used >= value.count).scalar(), likely=True) as (whole, partial):
        with whole:
            store(at, value)
        with partial:
            store_first(at, value, used)


def _lane_by_lane(at: Pointer, lanes: int, count: Count, visit: Callable[[Lanes], None]) -> None:
    builder = at.address.builder
    used = _counted(at, lanes if count is None else count).intrinsic("smin", lanes)
    with cgutils.for_range(builder, used.scalar()) as loop:
        visit(from_scalar(builder, loop.index, "int64"))


def spilled(value: Lanes) -> Pointer:
    """A copy on the stack, whose lanes can be addressed."""
    builder = value.builder
    slots = cgutils.alloca_once(builder, value.value.type)
    builder.store(value.value, slots)
    return Pointer(from_scalar(builder, builder.ptrtoint(slots, I64), "int64"), value.dtype)


def _collect(at: Pointer, lanes: int, count: Count, offset: Callable[[Lanes], Lanes]) -> Lanes:
    slots = spilled(constant(at.address.builder, 0, at.stored, lanes))
    _lane_by_lane(at, lanes, count, lambda lane: store(slots + lane, load(at + offset(lane), 1)))
    return load(slots, lanes)


def _assembled(at: Pointer, offsets: list[Lanes]) -> Lanes:
    builder = at.address.builder
    value = ir.Constant(vector_type(at.stored, len(offsets)), ir.Undefined)
    for lane, offset in enumerate(offsets):
        element = builder.load((at + offset).to(element_type(at.stored), at.itemsize), align=1)
        value = builder.insert_element(value, element, I32(lane))
    return Lanes(builder, value, at.stored)


_UNROLLED = 16  # with more lanes than this, a loop serves even for whole vectors


@emitted
def load_strided(at: Pointer, stride: Lanes | int, lanes: int, count: Count = None) -> Lanes:
    step = _counted(at, stride)
    if lanes > _UNROLLED:
        return _collect(at, lanes, count, lambda lane: lane * step)
    if count is None:
        return _assembled(at, [step * lane for lane in range(lanes)])
    return branch(
        _counted(at, count) >= lanes,
        lambda: load_strided(at, step, lanes),
        lambda: _collect(at, lanes, count, lambda lane: lane * step),
        likely=True,
    )


@emitted
def store_strided(at: Pointer, stride: Lanes | int, value: Lanes, count: Count = None) -> None:
    slots, step = spilled(_storable(at, value)), _counted(at, stride)
    _lane_by_lane(at, value.count, count, lambda lane: store(at + lane * step, load(slots + lane, 1)))


@emitted
def gather(at: Pointer, offsets: Lanes, count: Count = None) -> Lanes:
    """The elements that lie these numbers of elements from `at`."""
    if offsets.count > _UNROLLED:
        slots = spilled(offsets)
        return _collect(at, offsets.count, count, lambda lane: load(slots + lane, 1))
    if count is None:
        return _assembled(at, offsets.split(1))
    slots = spilled(offsets)
    return branch(
        _counted(at, count) >= offsets.count,
        lambda: gather(at, offsets),
        lambda: _collect(at, offsets.count, count, lambda lane: load(slots + lane, 1)),
        likely=True,
    )


@emitted
def scatter(at: Pointer, offsets: Lanes, value: Lanes, count: Count = None) -> None:
    """Lane after lane, so of two lanes with one offset the later stays."""
    places, slots = spilled(offsets.broadcast(value.count)), spilled(_storable(at, value))
    _lane_by_lane(
        at, value.count, count, lambda lane: store(at + load(places + lane, 1), load(slots + lane, 1))
    )


@emitted
def prefetch(at: Pointer) -> None:
    """A hint, which is harmless at any address."""
    builder = at.address.builder
    address = builder.inttoptr(at.address.scalar(), _BYTES)
    call(builder, "llvm.prefetch.p0", ir.VoidType(), address, I32(0), I32(3), I32(1))
