"""Loads and stores of stored bits: a 16-bit float is uint16 here, bool is uint8, and qint8 is int8.

`count`, where given, is how many lanes are in use, and may exceed them all. Memory behind the other lanes
is not touched, and they load as 0.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from ..._dtypes import loaded_as
from ..._host import target
from .bridge import Address, Record, emitted, emitted_with_builder, overloads
from .lanes import (
    I32,
    I64,
    Lanes,
    bit_width,
    branch,
    call,
    constant,
    element_type,
    from_scalar,
    join,
    vector_type,
)

_BYTES = ir.IntType(8).as_pointer()

Count = Lanes | int | None


@dataclass(frozen=True, eq=False)
class Pointer(Record):
    """An address with the dtype that lies there. Adding a number moves it by elements."""

    base: Address
    dtype: str

    @property
    def builder(self) -> Any:
        return self.base.builder

    @property
    def address(self) -> Lanes:
        return from_scalar(self.builder, self.builder.ptrtoint(self.base.value, I64), "int64")

    @property
    def stored(self) -> str:
        return loaded_as(self.dtype)

    @property
    def itemsize(self) -> int:
        return bit_width(self.stored) // 8

    def __add__(self, elements: Lanes | int) -> "Pointer":
        step = I64(elements) if isinstance(elements, int) else elements.cast("int64").scalar()
        return pointing_at(
            self.builder, self.builder.gep(self.to(element_type(self.stored)), [step]), self.dtype
        )

    def __sub__(self, elements: Lanes | int) -> "Pointer":
        return self + -elements

    def __getitem__(self, index: Lanes | int) -> Any:
        """One element, which a kernel receives as an ordinary number."""
        return load(self + index, 1).item()

    def __setitem__(self, index: Lanes | int, value: Any) -> None:
        store(self + index, value if isinstance(value, Lanes) else constant(self.builder, value, self.stored))

    def to(self, kind: Any) -> Any:
        """An LLVM pointer to a value of this type."""
        return self.builder.bitcast(self.base.value, kind.as_pointer())


def pointing_at(builder: Any, address: Any, dtype: str) -> Pointer:
    """From an LLVM pointer or integer."""
    change = builder.inttoptr if isinstance(address.type, ir.IntType) else builder.bitcast
    return Pointer(Address(builder, change(address, _BYTES)), dtype)


for _name in (operator.add, operator.iadd):
    overloads(_name, Pointer)(Pointer.__add__)
for _name in (operator.sub, operator.isub):
    overloads(_name, Pointer)(Pointer.__sub__)
overloads(operator.getitem, Pointer)(Pointer.__getitem__)
overloads(operator.setitem, Pointer)(Pointer.__setitem__)


@emitted
def pointer(address: Lanes | Pointer, dtype: str) -> Pointer:
    """From an entry of `data`, from `scratch` or `frame`, or from a pointer to another dtype."""
    if isinstance(address, Pointer):
        return Pointer(address.base, dtype)
    return pointing_at(address.builder, address.cast("int64").scalar(), dtype)


def _as_lane(at: Pointer, count: Lanes | int) -> Lanes:
    return constant(at.builder, count, "int64") if isinstance(count, int) else count.cast("int64")


@emitted
def first_lanes(count: Lanes, lanes: int) -> Lanes:
    """A mask of the first `count` lanes."""
    few = count.cast("int64").intrinsic("smin", lanes).cast("int32")
    return constant(count.builder, range(lanes), "int32") < few


def load_first(at: Pointer, lanes: int, count: Lanes) -> Lanes:
    """`load` where `count` is known to be less than `lanes`."""
    zeros = constant(at.builder, 0, at.stored, lanes)
    if lanes == 1:
        return zeros
    if target.AVX512 or (target.AVX2 and at.itemsize >= 4):
        kind, mask = zeros.value.type, first_lanes(count, lanes).value
        name = f"llvm.masked.load.{zeros.suffix}.p0"
        return zeros.like(call(at.builder, name, kind, at.to(kind), I32(1), mask, zeros.value))
    # One piece for each bit of the count, from the last piece to the first.
    count, value = count.intrinsic("smax", 0), zeros.part(0, 1)
    while value.count < lanes:
        value = _prepend(at + (count & -2 * value.count), value, (count & value.count) != 0)
    return value


def _prepend(at: Pointer, rest: Lanes, wanted: Lanes) -> Lanes:
    return branch(wanted, lambda: join([load(at, rest.count), rest]), lambda: join([rest, rest.full(0)]))


def store_first(at: Pointer, value: Lanes, count: Lanes) -> None:
    """`store` where `count` is known to be less than the lanes."""
    if target.AVX512 and value.count > 1:
        mask, name = first_lanes(count, value.count).value, f"llvm.masked.store.{value.suffix}.p0"
        call(at.builder, name, ir.VoidType(), value.value, at.to(value.value.type), I32(1), mask)
        return
    # One piece for each bit of the count. AVX2's masked stores are slower than these branches.
    count = count.intrinsic("smax", 0)
    while value.count > 1:
        value = _without_half(at + (count & -value.count), value, (count & value.count // 2) != 0)


def _without_half(at: Pointer, value: Lanes, wanted: Lanes) -> Lanes:
    low, high = value.split(value.count // 2)

    def stored() -> Lanes:
        store(at, low)
        return high

    return branch(wanted, stored, lambda: low)


@emitted
def load(at: Pointer, lanes: int, count: Count = None) -> Lanes:
    """Neighbouring elements. One lane broadcasts wherever it is used."""
    if count is not None:
        used = _as_lane(at, count)
        return branch(used >= lanes, lambda: load(at, lanes), lambda: load_first(at, lanes, used), True)
    builder, kind = at.builder, vector_type(at.stored, lanes)
    return Lanes(builder, builder.load(at.to(kind), align=1), at.stored)


def _storable(at: Pointer, value: Lanes) -> Lanes:
    if value.dtype != at.stored and not value.weak:
        raise TypeError(f"{value.dtype} lanes cannot be stored as {at.dtype}: encode them first")
    return value.cast(at.stored)


@emitted
def store(at: Pointer, value: Lanes, count: Count = None) -> None:
    builder, value = value.builder, _storable(at, value)
    if count is None:
        builder.store(value.value, at.to(value.value.type), 1)
        return
    used = _as_lane(at, count)
    with builder.if_else((used >= value.count).scalar(), likely=True) as (whole, partial):
        with whole:
            store(at, value)
        with partial:
            store_first(at, value, used)


@emitted
def move_few(source: Pointer, result: Pointer, count: Lanes, lanes: int, repeats: bool) -> None:
    """From 1 to `lanes - 1` elements, or so many `repeats` of one, in two pieces that may overlap.

    A masked store would cost as much as a whole register's, which mostly spans two lines of the cache.
    """
    half, count = lanes // 2, count.cast("int64")

    def piece(start: Lanes | int) -> None:
        store(result + start, load(source, 1).broadcast(half) if repeats else load(source + start, half))

    if half == 1:
        piece(0)
        return
    with result.builder.if_else((count >= half).scalar()) as (enough, fewer):
        with enough:
            piece(0)
            piece(count - half)
        with fewer:
            move_few(source, result, count, half, repeats)


@emitted
def stream(at: Pointer, value: Lanes, count: Count = None, wanted: Lanes | None = None) -> None:
    """`store`, but past the caches where the address allows. `finish_streams` must follow."""
    builder, value = value.builder, _storable(at, value)
    alignment = min(target.VECTOR_BYTES, value.count * at.itemsize)
    direct = (at.address & alignment - 1) == 0
    direct = direct if wanted is None else direct & wanted
    if count is not None:
        direct &= _as_lane(at, count) >= value.count
    with builder.if_else(direct.scalar(), likely=True) as (aligned, otherwise):
        with aligned:
            instruction = builder.store(value.value, at.to(value.value.type), alignment)
            instruction.set_metadata("nontemporal", builder.module.add_metadata([I32(1)]))
        with otherwise:
            store(at, value, count)


@emitted_with_builder
def finish_streams(builder: Any) -> None:
    if target.X86:
        call(builder, "llvm.x86.sse.sfence", ir.VoidType())


def _lane_by_lane(at: Pointer, lanes: int, count: Count, visit: Callable[[Lanes], None]) -> None:
    builder = at.builder
    used = _as_lane(at, lanes if count is None else count).intrinsic("smin", lanes)
    with cgutils.for_range(builder, used.scalar()) as loop:
        visit(from_scalar(builder, loop.index, "int64"))


def spill(value: Lanes) -> Pointer:
    """A copy on the stack, whose lanes can be addressed."""
    builder = value.builder
    slots = cgutils.alloca_once(builder, value.value.type)
    builder.store(value.value, slots)
    return pointing_at(builder, slots, value.dtype)


def _collect(at: Pointer, lanes: int, count: Count, offset: Callable[[Lanes], Lanes]) -> Lanes:
    slots = spill(constant(at.builder, 0, at.stored, lanes))
    _lane_by_lane(at, lanes, count, lambda lane: store(slots + lane, load(at + offset(lane), 1)))
    return load(slots, lanes)


def _load_each(at: Pointer, offsets: list[Lanes]) -> Lanes:
    builder = at.builder
    value = ir.Constant(vector_type(at.stored, len(offsets)), ir.Undefined)
    for lane, offset in enumerate(offsets):
        element = builder.load((at + offset).to(element_type(at.stored)), align=1)
        value = builder.insert_element(value, element, I32(lane))
    return Lanes(builder, value, at.stored)


_UNROLLED = 16  # with more lanes than this, a loop serves even for whole vectors


@emitted
def load_strided(at: Pointer, stride: Lanes | int, lanes: int, count: Count = None) -> Lanes:
    step = _as_lane(at, stride)
    if lanes > _UNROLLED:
        return _collect(at, lanes, count, lambda lane: lane * step)
    if count is None:
        return _load_each(at, [step * lane for lane in range(lanes)])
    return branch(
        _as_lane(at, count) >= lanes,
        lambda: load_strided(at, step, lanes),
        lambda: _collect(at, lanes, count, lambda lane: lane * step),
        likely=True,
    )


@emitted
def store_strided(at: Pointer, stride: Lanes | int, value: Lanes, count: Count = None) -> None:
    slots, step = spill(_storable(at, value)), _as_lane(at, stride)
    is_whole = _as_lane(at, value.count if count is None else count) >= value.count
    with at.builder.if_else(is_whole.scalar(), likely=True) as (whole, partial):
        for arm, used in ((whole, None), (partial, count)):
            with arm:
                _lane_by_lane(at, value.count, used, lambda n: store(at + n * step, load(slots + n, 1)))


@emitted
def gather(at: Pointer, offsets: Lanes, count: Count = None) -> Lanes:
    """The elements that lie these numbers of elements from `at`."""
    if offsets.count > _UNROLLED:
        slots = spill(offsets)
        return _collect(at, offsets.count, count, lambda lane: load(slots + lane, 1))
    if count is None:
        return _load_each(at, offsets.split(1))
    slots = spill(offsets)
    return branch(
        _as_lane(at, count) >= offsets.count,
        lambda: gather(at, offsets),
        lambda: _collect(at, offsets.count, count, lambda lane: load(slots + lane, 1)),
        likely=True,
    )


@emitted
def prefetch(at: Pointer) -> None:
    """A hint, which is harmless at any address."""
    call(at.builder, "llvm.prefetch.p0", ir.VoidType(), at.base.value, I32(0), I32(3), I32(1))


def prefetch_lanes(at: Pointer, lanes: int) -> None:
    for offset in range(0, lanes * at.itemsize, 64):
        prefetch(at + offset // at.itemsize)
