"""Reading and writing a nest's operands where a walk stands."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from numba.core import cgutils

from ...._dtypes import HALVES, is_real, itemsize
from ...frames.nest import INDEX, NEXT, SAME, KernelPort, Variant
from .. import memory
from ..bridge import Static, Vector, emitted_as
from ..formats import decode, encode, quantize_small_steps
from ..lanes import (
    MASK,
    Lanes,
    bit_width,
    branch,
    constant,
    fma,
    from_scalar,
    join,
    native_lanes,
    select,
    unify,
)
from ..memory import Pointer, first_lanes, pointing_at, spill
from ..primitives import convert, maximum, minimum
from ..shuffles import gather_nearby
from ..words import Variable
from .state import INNER, NestState, WalkStep, state_of

Fold = Callable[[Lanes, Lanes], Lanes]

_WIDENED = (*HALVES, "qint8", "quint8")
_STEPS_AHEAD, _LOOKUPS_AHEAD = 8, 16
_AHEAD_BYTES = 1536  # in a run through main memory: the processor's own prefetcher stops at each page's end


@dataclass(frozen=True)
class NestOperand:
    number: int
    port: KernelPort
    lanes: int  # 1 if all lanes see the same element


def operands(variant: Variant) -> tuple[Any, ...]:
    """What a kernel calls its loads and then its stores by."""
    ports = list(enumerate(variant.ports))
    named = ports[: len(variant.loads)] + ports[len(ports) - len(variant.stores) :]
    return tuple(Static(NestOperand(n, port, 1 if port.mode == SAME else variant.lanes)) for n, port in named)


def _place(nest: NestState, operand: NestOperand, at: WalkStep) -> Pointer:
    return pointing_at(nest.builder, nest.address(operand.number, at).value, operand.port.dtype)


def _stride(nest: NestState, operand: NestOperand, place: Pointer) -> Lanes:
    """From one lane to the next, in elements."""
    return nest.along.strides[operand.number].lane() >> place.itemsize.bit_length() - 1


def _spread(nest: NestState, operand: NestOperand, place: Pointer, offset: Lanes) -> Lanes:
    if operand.lanes == 1:
        return offset.broadcast(nest.variant.lanes)
    lanes = constant(nest.builder, range(nest.variant.lanes), "int64")
    return offset + lanes * _stride(nest, operand, place)


def _index(nest: NestState, operand: NestOperand, at: WalkStep) -> Lanes:
    first = nest.address(operand.number, at).lane()
    if operand.lanes == 1:
        return first
    dtype = "int32" if nest.variant.small_indices else "int64"
    stride = nest.along.strides[operand.number].lane().cast(dtype)
    return (first.cast(dtype) + constant(nest.builder, range(operand.lanes), dtype) * stride).cast("int64")


def _load_in_parts(place: Pointer, lanes: int, count: Lanes, part: int) -> Lanes:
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


def _load(nest: NestState, operand: NestOperand, place: Pointer, count: Lanes | None) -> Lanes:
    if operand.lanes == 1:
        return memory.load(place, 1)
    if operand.port.mode == NEXT:
        # Packed weights are read once for a few rows, and so come from main memory however small they are.
        is_packed = nest.variant.rows and nest.variant.terms > 0 and not is_real(operand.port.dtype)
        if nest.variant.streams or is_packed:
            memory.prefetch_lanes(place + _AHEAD_BYTES // place.itemsize, operand.lanes)
        if operand.port.dtype in _WIDENED and count is not None:
            return _load_in_parts(place, operand.lanes, count, native_lanes(nest.variant.types[0]))
        return memory.load(place, operand.lanes, count)
    return memory.load_strided(place, _stride(nest, operand, place), operand.lanes, count)


def _decode(nest: NestState, operand: NestOperand, raw: Lanes) -> Lanes:
    quantisation = nest.quantisation.get(operand.number, ())
    if nest.variant.in_steps:
        scale, zero_point = nest.quantisation[operand.number]
        return fma(raw.cast("int32").cast(scale.dtype), scale, -scale * zero_point.cast(scale.dtype))
    return decode(raw, operand.port.dtype, nest.variant.types[0], *quantisation)


def _encode(nest: NestState, operand: NestOperand, value: Lanes) -> Lanes:
    if nest.variant.in_steps:
        return quantize_small_steps(value, nest.quantisation[operand.number][1], operand.port.dtype)
    return encode(value, operand.port.dtype, *nest.quantisation.get(operand.number, ()))


def _read_type(operand: NestOperand, at: WalkStep, to_type: Any, offset: Vector | None = None) -> Vector:
    return Vector(to_type.dtype, max(operand.lanes, 1 if offset is None else offset.count))


@emitted_as(_read_type)
def read(
    builder: Any, operand: NestOperand, at: WalkStep, to_type: Any, offset: Lanes | None = None
) -> Lanes:
    nest = state_of(builder)
    if operand.port.dtype == INDEX:
        index = _index(nest, operand, at)
        return convert(index if offset is None else index + offset, to_type.dtype)
    place, count = _place(nest, operand, at), nest.count(at)
    _fetch_later_step(nest, operand, at)
    if offset is not None and offset.count > 1:
        raw = gather_nearby(place, _spread(nest, operand, place, offset), count)
    else:
        raw = _load(nest, operand, place if offset is None else place + offset, count)
    return convert(_decode(nest, operand, raw), to_type.dtype)


@emitted_as(lambda *_: None)
def fetch(builder: Any, operand: NestOperand, rows_ahead: int) -> None:
    """Bring an operand's elements into the cache: those of this inner step, in this row or a later one."""
    nest = state_of(builder)
    if nest.variant.rows and operand.port.mode == NEXT and not (nest.variant.streams and rows_ahead == 0):
        address = nest.inner.address(operand.number) + nest.outer.strides[operand.number] * rows_ahead
        memory.prefetch_lanes(pointing_at(builder, address.value, operand.port.dtype), operand.lanes)


def _fetch_later_step(nest: NestState, operand: NestOperand, at: WalkStep) -> None:
    """A recurrence's steps may lie pages apart, where the processor's own prefetcher cannot follow."""
    variant, inner, number = nest.variant, nest.inner, operand.number
    if variant.lags and at.is_inner and operand.port.mode == NEXT and (variant.sweeps or not variant.rows):
        ahead = inner.row_strides[number] if variant.sweeps else inner.strides[number] * _STEPS_AHEAD
        address = inner.address(number) + ahead
        memory.prefetch_lanes(pointing_at(nest.builder, address.value, operand.port.dtype), operand.lanes)


@emitted_as(lambda *_: None)
def fetch_looked_up(builder: Any, table: NestOperand, ids: NestOperand, stride: Lanes) -> None:
    """Bring the row that a later inner step will look up into the cache."""
    nest = state_of(builder)
    if nest.variant.flat and not nest.variant.rows and (table.port.mode, ids.port.mode) == (NEXT, SAME):
        ahead = nest.inner.steps_left().at_most(_LOOKUPS_AHEAD) * nest.inner.strides[ids.number]
        place = pointing_at(builder, (nest.inner.address(ids.number) + ahead).value, ids.port.dtype)
        row = memory.load(place, 1).cast("int64") * stride
        for lane in range(0, table.lanes, 128 // itemsize(table.port.dtype)):  # lines come in pairs
            memory.prefetch(_place(nest, table, INNER) + row + lane)


def _store(nest: NestState, operand: NestOperand, place: Pointer, value: Lanes, count: Lanes | None) -> None:
    raw = _encode(nest, operand, value).broadcast(operand.lanes)
    if operand.lanes == 1:
        memory.store(place, raw)
    elif operand.port.mode == NEXT and nest.variant.streams and count is not None:
        memory.stream(place, raw, count, nest.may_stream)
    elif operand.port.mode == NEXT:
        memory.store(place, raw, count)
    else:
        memory.store_strided(place, _stride(nest, operand, place), raw, count)


def _fold_old(nest: NestState, operand: NestOperand, raw: Lanes, value: Lanes, fold: Fold) -> Lanes:
    old = _decode(nest, operand, raw)
    return fold(old, convert(value, old.dtype))


def _scatter(
    nest: NestState,
    operand: NestOperand,
    at: WalkStep,
    value: Lanes,
    offset: Lanes,
    fold: Fold | None,
    mask: Lanes | None,
) -> None:
    builder, place, count = nest.builder, _place(nest, operand, at), nest.count(at)
    if mask is not None and mask.count == 1:
        with builder.if_then(mask.scalar()):
            return _scatter(nest, operand, at, value, offset, fold, None)
    if count is None or (offset.count == 1 and operand.lanes > 1 and mask is None):
        place += offset
        total = _fold_old(nest, operand, _load(nest, operand, place, count), value, fold) if fold else value
        _store(nest, operand, place, total, count)
        return None
    # Two lanes may name one element, so they go one after the other.
    lanes = nest.variant.lanes
    value = value.cast("uint8") if value.dtype == MASK else value
    offsets = spill(_spread(nest, operand, place, offset))
    values = spill((value if fold else _encode(nest, operand, value)).broadcast(lanes))
    wanted = None if mask is None else spill(mask.cast("uint8"))
    with cgutils.for_range(builder, count.intrinsic("smin", lanes).scalar()) as loop:
        lane = from_scalar(builder, loop.index, "int64")
        with builder.if_then(
            cgutils.true_bit if wanted is None else (memory.load(wanted + lane, 1) != 0).scalar()
        ):
            element, one = place + memory.load(offsets + lane, 1), memory.load(values + lane, 1)
            if fold:
                one = _encode(nest, operand, _fold_old(nest, operand, memory.load(element, 1), one, fold))
            memory.store(element, one)


@emitted_as(lambda *_: None)
def write(
    builder: Any,
    operand: NestOperand,
    at: WalkStep,
    value: Lanes,
    offset: Lanes | None = None,
    mask: Lanes | None = None,
) -> None:
    nest = state_of(builder)
    if offset is None:
        _fetch_later_step(nest, operand, at)
        _store(nest, operand, _place(nest, operand, at), value, nest.count(at))
    else:
        _scatter(nest, operand, at, value, offset, None, mask)


def _folding_write(fold: Fold) -> Any:
    """A `write` that combines its value with what is there."""

    @emitted_as(lambda *_: None)
    def fold_into(
        builder: Any,
        operand: NestOperand,
        at: WalkStep,
        value: Lanes,
        offset: Lanes,
        mask: Lanes | None = None,
    ) -> None:
        _scatter(state_of(builder), operand, at, value, offset, fold, mask)

    return fold_into


add_to, multiply_into, raise_to, lower_to = map(
    _folding_write, (operator.add, operator.mul, maximum, minimum)
)


@emitted_as(lambda _, __, *values: Vector("int64", max(value.count for value in values)))
def checked(builder: Any, check: int, at: WalkStep, index: Lanes, extent: Lanes, *guard: Lanes) -> Lanes:
    """`index` if it lies in `0..extent`, else 0. The first bad one whose guard holds fails the launch."""
    nest, lanes = state_of(builder), max(value.count for value in (index, extent, *guard))
    index, extent = (value.broadcast(lanes) for value in unify(index.cast("int64"), extent.cast("int64")))
    outside = index.cast("uint64") >= extent.cast("uint64")

    def report_and_repair() -> Lanes:
        wrong, count = outside & guard[0] if guard else outside, nest.count(at)
        if lanes > 1 and count is not None:
            wrong &= first_lanes(count, lanes)
        with builder.if_then(builder.and_(wrong.any().scalar(), nest.status.get().equals(1)), likely=False):
            lane = select(wrong, constant(builder, range(lanes), "int32"), lanes)
            first = lane.fold(lambda a, b: a.intrinsic("smin", b)).scalar()
            report = nest.in_scratch(0, "int64")
            memory.store(report, constant(builder, check, "int64"))
            for position, value in enumerate((index, extent), 1):
                memory.store(report + position, from_scalar(builder, value.scalar(first), "int64"))
            nest.status.set(2)
            nest.outer.stop()
        return select(outside, 0, index)

    return branch(outside.any(), report_and_repair, lambda: index, likely=False)


def _kept_place(nest: NestState, number: int, dtype: str) -> Pointer:
    start = nest.header.kept_start + nest.header.kept_bytes * number
    return nest.in_scratch(start + nest.inner.steps() * (nest.variant.lanes * bit_width(dtype) // 8), dtype)


@emitted_as(lambda *_: None)
def keep(builder: Any, variant: Variant, number: int, value: Lanes) -> None:
    """Save a value of this inner step, for `kept` in a later loop."""
    if variant.keeps:
        memory.store(_kept_place(state_of(builder), number, value.dtype), value.broadcast(variant.lanes))


@emitted_as(lambda variant, _, to_type: Vector(to_type.dtype, variant.lanes))
def kept(builder: Any, variant: Variant, number: int, to_type: Any) -> Lanes:
    return memory.load(_kept_place(state_of(builder), number, to_type.dtype), variant.lanes)
