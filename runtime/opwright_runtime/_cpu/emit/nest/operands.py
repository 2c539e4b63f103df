"""Reading and writing a nest's operands where a walk stands."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from numba.core import cgutils

from ...frames.nest import INDEX, NEXT, SAME, KernelPort, Variant
from .. import memory
from ..bridge import Static, Vector, emitted_as
from ..formats import decode, encode, quantize_small_steps
from ..lanes import (
    MASK,
    Lanes,
    aligned,
    bit_width,
    branch,
    constant,
    fma,
    from_scalar,
    join,
    native_lanes,
    select,
)
from ..memory import Pointer, first_lanes, pointing_at, spilled
from ..primitives import convert, maximum, minimum
from ..shuffles import gather_nearby
from ..words import Variable
from .launch import Launch, Position, launch_of

Fold = Callable[[Lanes, Lanes], Lanes]

_WIDENED = ("float16", "qint8", "quint8")
_AHEAD_BYTES = 1536  # in a run through main memory: the processor's own prefetcher stops at each page's end


@dataclass(frozen=True)
class Operand:
    number: int
    port: KernelPort
    lanes: int  # 1 if all lanes see the same element


def operands(variant: Variant) -> tuple[Any, ...]:
    """What a kernel calls its loads and then its stores by."""
    ports = list(enumerate(variant.ports))
    named = ports[: len(variant.loads)] + ports[len(ports) - len(variant.stores) :]
    return tuple(Static(Operand(n, port, 1 if port.mode == SAME else variant.lanes)) for n, port in named)


def _place(launch: Launch, operand: Operand, at: Position) -> Pointer:
    return pointing_at(launch.builder, launch.address(operand.number, at).value, operand.port.dtype)


def _stride(launch: Launch, operand: Operand, place: Pointer) -> Lanes:
    """From one lane to the next, in elements."""
    return launch.along.strides[operand.number].lane() >> place.itemsize.bit_length() - 1


def _spread(launch: Launch, operand: Operand, place: Pointer, offset: Lanes) -> Lanes:
    if operand.lanes == 1:
        return offset.broadcast(launch.variant.lanes)
    lanes = constant(launch.builder, range(launch.variant.lanes), "int64")
    return offset + lanes * _stride(launch, operand, place)


def _index(launch: Launch, operand: Operand, at: Position) -> Lanes:
    first = launch.address(operand.number, at).lane()
    if operand.lanes == 1:
        return first
    dtype = "int32" if launch.variant.small_indices else "int64"
    stride = launch.along.strides[operand.number].lane().cast(dtype)
    return (first.cast(dtype) + constant(launch.builder, range(operand.lanes), dtype) * stride).cast("int64")


def _loaded_in_parts(place: Pointer, lanes: int, count: Lanes, part: int) -> Lanes:
    """A load for each register that the values will widen to, which saves splitting a longer one."""
    part = min(part, lanes)
    parts = [Variable(constant(place.builder, 0, place.stored, part)) for _ in range(lanes // part)]
    with place.builder.if_else((count >= lanes).scalar(), likely=True) as (whole, partial):
        with whole:
            for number, variable in enumerate(parts):
                variable.set(memory.load(place + number * part, part))
        with partial:
            for variable, value in zip(parts, memory.load_first(place, lanes, count).split(part)):
                variable.set(value)
    return join([variable.get() for variable in parts])


def _loaded(launch: Launch, operand: Operand, place: Pointer, count: Lanes | None) -> Lanes:
    if operand.lanes == 1:
        return memory.load(place, 1)
    if operand.port.mode == NEXT:
        if launch.variant.streams:
            memory.prefetch_lanes(place + _AHEAD_BYTES // place.itemsize, operand.lanes)
        if operand.port.dtype in _WIDENED and count is not None:
            return _loaded_in_parts(place, operand.lanes, count, native_lanes(launch.variant.types[0]))
        return memory.load(place, operand.lanes, count)
    return memory.load_strided(place, _stride(launch, operand, place), operand.lanes, count)


def _decoded(launch: Launch, operand: Operand, raw: Lanes) -> Lanes:
    quantisation = launch.quantisation.get(operand.number, ())
    if launch.variant.in_steps:
        scale, zero_point = launch.quantisation[operand.number]
        return fma(raw.cast("int32").cast(scale.dtype), scale, -scale * zero_point.cast(scale.dtype))
    return decode(raw, operand.port.dtype, launch.variant.types[0], *quantisation)


def _encoded(launch: Launch, operand: Operand, value: Lanes) -> Lanes:
    if launch.variant.in_steps:
        return quantize_small_steps(value, launch.quantisation[operand.number][1], operand.port.dtype)
    return encode(value, operand.port.dtype, *launch.quantisation.get(operand.number, ()))


def _read_type(operand: Operand, at: Position, to_type: Any, offset: Vector | None = None) -> Vector:
    return Vector(to_type.dtype, max(operand.lanes, 1 if offset is None else offset.count))


@emitted_as(_read_type)
def read(builder: Any, operand: Operand, at: Position, to_type: Any, offset: Lanes | None = None) -> Lanes:
    launch = launch_of(builder)
    if operand.port.dtype == INDEX:
        index = _index(launch, operand, at)
        return convert(index if offset is None else index + offset, to_type.dtype)
    place, count = _place(launch, operand, at), launch.count(at)
    if offset is not None and offset.count > 1:
        raw = gather_nearby(place, _spread(launch, operand, place, offset), count)
    else:
        raw = _loaded(launch, operand, place if offset is None else place + offset, count)
    return convert(_decoded(launch, operand, raw), to_type.dtype)


@emitted_as(lambda *_: None)
def fetch(builder: Any, operand: Operand, rows_ahead: int) -> None:
    """Bring an operand's elements into the cache: those of this inner step, in this row or a later one."""
    launch = launch_of(builder)
    if launch.variant.rows and operand.port.mode == NEXT and not (launch.variant.streams and rows_ahead == 0):
        address = launch.inner.address(operand.number) + launch.outer.strides[operand.number] * rows_ahead
        memory.prefetch_lanes(pointing_at(builder, address.value, operand.port.dtype), operand.lanes)


def _store(launch: Launch, operand: Operand, place: Pointer, value: Lanes, count: Lanes | None) -> None:
    raw = _encoded(launch, operand, value).broadcast(operand.lanes)
    if operand.lanes == 1:
        memory.store(place, raw)
    elif operand.port.mode == NEXT and launch.variant.streams and count is not None:
        memory.stream(place, raw, count)
    elif operand.port.mode == NEXT:
        memory.store(place, raw, count)
    else:
        memory.store_strided(place, _stride(launch, operand, place), raw, count)


def _folded(launch: Launch, operand: Operand, raw: Lanes, value: Lanes, fold: Fold) -> Lanes:
    old = _decoded(launch, operand, raw)
    return fold(old, convert(value, old.dtype))


def _scatter(
    launch: Launch, operand: Operand, at: Position, value: Lanes, offset: Lanes, fold: Fold | None
) -> None:
    builder, place, count = launch.builder, _place(launch, operand, at), launch.count(at)
    if count is None or (offset.count == 1 and operand.lanes > 1):
        place += offset
        total = (
            _folded(launch, operand, _loaded(launch, operand, place, count), value, fold) if fold else value
        )
        _store(launch, operand, place, total, count)
        return
    # Two lanes may name one element, so they go one after the other.
    lanes = launch.variant.lanes
    value = value.cast("uint8") if value.dtype == MASK else value
    offsets = spilled(_spread(launch, operand, place, offset))
    values = spilled((value if fold else _encoded(launch, operand, value)).broadcast(lanes))
    with cgutils.for_range(builder, count.intrinsic("smin", lanes).scalar()) as loop:
        lane = from_scalar(builder, loop.index, "int64")
        element, one = place + memory.load(offsets + lane, 1), memory.load(values + lane, 1)
        if fold:
            one = _encoded(launch, operand, _folded(launch, operand, memory.load(element, 1), one, fold))
        memory.store(element, one)


@emitted_as(lambda *_: None)
def write(builder: Any, operand: Operand, at: Position, value: Lanes, offset: Lanes | None = None) -> None:
    launch = launch_of(builder)
    if offset is None:
        _store(launch, operand, _place(launch, operand, at), value, launch.count(at))
    else:
        _scatter(launch, operand, at, value, offset, fold=None)


def _folding(fold: Fold) -> Any:
    """A `write` that combines its value with what is there."""

    @emitted_as(lambda *_: None)
    def fold_into(
        builder: Any, operand: Operand, at: Position, value: Lanes, offset: Lanes | None = None
    ) -> None:
        offset = constant(builder, 0, "int64") if offset is None else offset
        _scatter(launch_of(builder), operand, at, value, offset, fold)

    return fold_into


add_to, multiply_into, raise_to, lower_to = map(_folding, (operator.add, operator.mul, maximum, minimum))


@emitted_as(lambda _, __, *values: Vector("int64", max(value.count for value in values)))
def checked(builder: Any, check: int, at: Position, index: Lanes, extent: Lanes, *guard: Lanes) -> Lanes:
    """`index` if it lies in `0..extent`, else 0. The first bad one whose guard holds fails the launch."""
    launch, lanes = launch_of(builder), max(value.count for value in (index, extent, *guard))
    index, extent = (value.broadcast(lanes) for value in aligned(index.cast("int64"), extent.cast("int64")))
    outside = index.cast("uint64") >= extent.cast("uint64")

    def repaired() -> Lanes:
        wrong, count = outside & guard[0] if guard else outside, launch.count(at)
        if lanes > 1 and count is not None:
            wrong &= first_lanes(count, lanes)
        with builder.if_then(builder.and_(wrong.any().scalar(), launch.status.get().equals(1)), likely=False):
            lane = select(wrong, constant(builder, range(lanes), "int32"), lanes)
            first = lane.fold(lambda a, b: a.intrinsic("smin", b)).scalar()
            report = launch.in_scratch(0, "int64")
            memory.store(report, constant(builder, check, "int64"))
            for position, value in enumerate((index, extent), 1):
                memory.store(report + position, from_scalar(builder, value.scalar(first), "int64"))
            launch.status.set(2)
            launch.outer.stop()
        return select(outside, 0, index)

    return branch(outside.any(), repaired, lambda: index, likely=False)


def _kept_place(launch: Launch, number: int, dtype: str) -> Pointer:
    start = launch.header["kept_start"] + launch.header["kept_bytes"] * number
    return launch.in_scratch(
        start + launch.inner.steps() * (launch.variant.lanes * bit_width(dtype) // 8), dtype
    )


@emitted_as(lambda *_: None)
def keep(builder: Any, variant: Variant, number: int, value: Lanes) -> None:
    """Put by a value of this inner step, for `kept` in a later loop."""
    if variant.keeps:
        memory.store(_kept_place(launch_of(builder), number, value.dtype), value.broadcast(variant.lanes))


@emitted_as(lambda variant, _, to_type: Vector(to_type.dtype, variant.lanes))
def kept(builder: Any, variant: Variant, number: int, to_type: Any) -> Lanes:
    return memory.load(_kept_place(launch_of(builder), number, to_type.dtype), variant.lanes)
