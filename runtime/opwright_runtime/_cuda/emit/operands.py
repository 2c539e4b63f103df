"""Loads, stores and index checks at a place."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from ..._dtypes import computed_in, itemsize
from ..._ir.expressions import Value
from ..frames.records import CHECKS, RESULT, GridOperand, Inputs
from .formulas import evaluator
from .machine import current, emitted
from .maths import convert, maximum, minimum
from .places import Coordinate, Place, within
from .tiles import (
    MASK,
    ThreadTile,
    all_of,
    concatenate,
    everywhere,
    fork,
    load,
    select,
    shared_start,
    store,
    tile,
    values_of,
)


def _terms(operand: GridOperand, coordinates: tuple[Coordinate | None, ...]) -> list[tuple[Coordinate, Any]]:
    pairs = zip(coordinates, operand.strides)
    moving = [(c, stride) for c, stride in pairs if c and (isinstance(stride, ThreadTile) or stride)]
    # Sums of the narrower terms serve all rows or lanes.
    return sorted(moving, key=lambda term: term[0].value.shape[::-1])


def offsets(operand: GridOperand, coordinates: tuple[Coordinate | None, ...]) -> ThreadTile:
    """In elements, as int64."""
    terms = [coordinate.value * stride for coordinate, stride in _terms(operand, coordinates)]
    return sum(terms[1:], terms[0]).cast("int64") if terms else tile(0, "int64")


def _addresses(operand: GridOperand, at: Place, offset: ThreadTile | None) -> ThreadTile:
    elements = offsets(operand, at.coordinates)
    address: ThreadTile = operand.address
    return address + (elements if offset is None else elements + offset) * itemsize(operand.kind)


def _stored_as(dtype: str) -> str:
    return "uint8" if dtype == "bool" else dtype


def _active(at: Place) -> ThreadTile | None:
    return all_of([at.valid, at.writes])


def _load(operand: GridOperand, at: Place, offset: ThreadTile | None) -> ThreadTile:
    dtype, addresses = _stored_as(operand.kind), _addresses(operand, at, offset)
    needed = [coordinate.inside for coordinate, _ in _terms(operand, at.coordinates)]
    needed += [
        coordinate.inside for n, coordinate in enumerate(at.coordinates) if coordinate and n in operand.mapped
    ]
    if offset is not None:
        needed = [at.valid, *(coordinate.inside for coordinate in at.coordinates if coordinate), *needed]
    mask, lanes = all_of(needed), addresses.shape[1]
    if not operand.vector or offset is not None:
        return load("input", addresses, dtype, 1, mask)
    if mask is None or mask.shape[1] == 1:
        return load("input", addresses[:, :1], dtype, lanes, mask)
    # A vector lies along an axis, so it is whole if its last lane is.
    return fork(
        everywhere(mask[:, -1:]),
        lambda: load("input", addresses[:, :1], dtype, lanes),
        lambda: load("input", addresses, dtype, 1, mask),
        dtype,
    )


def _load_transposed(operand: GridOperand, at: Place) -> ThreadTile:
    """Load a square along its columns, and hand each thread its cells along the rows."""
    value = _load(operand, at.crossed, None).cast(computed_in(operand.kind)).broadcast(at.shape)
    row, column = at.crossed.assignment
    pitch = at.assignment.outer.side + 1
    cell = max(4, itemsize(value.dtype))
    store("shared", shared_start() + (row * pitch + column) * cell, value)
    current.get().barrier()
    value = load("shared", shared_start() + (column * pitch + row) * cell, value.dtype)
    current.get().barrier()
    return value


@emitted
def read(operand: GridOperand, at: Place, offset: ThreadTile | None = None) -> ThreadTile:
    if operand.address is not None:
        value = (
            _load_transposed(operand, at)
            if operand.crossed and offset is None
            else _load(operand, at, offset)
        )
    elif _terms(operand, at.coordinates):
        value = operand.value + offsets(operand, at.coordinates)
    else:
        value = operand.value
    value = value.cast(computed_in(operand.kind))
    if operand.outside is None:
        return value
    inside = all_of(c.inside for n, c in enumerate(at.coordinates) if c and n in operand.mapped)
    assert inside is not None
    return select(inside, value, convert(read(operand.outside, at), value.dtype))


def formulas_at(at: Place, inputs: Inputs, named: Mapping[str, ThreadTile]) -> Callable[[Value], ThreadTile]:
    return evaluator(
        {**{str(number): scalar for number, scalar in enumerate(inputs.scalars)}, **named},
        lambda number, offset: read(inputs.loads[number], at, offset),
        lambda check, *fields: checked(check, at, *fields),
    )


def _as_stored(value: ThreadTile, dtype: str) -> ThreadTile:
    return (value != 0).cast("uint8") if dtype == "bool" else convert(value, dtype)


def _destination(
    operand: GridOperand, at: Place, offset: ThreadTile | None
) -> tuple[ThreadTile, ThreadTile | None]:
    """Where a store goes, and whether it happens. An empty tensor has no address."""
    if operand.address is None:
        return tile(0, "int64").broadcast(at.shape), tile(False, MASK)
    return _addresses(operand, at, offset).broadcast(at.shape), _active(at)


@emitted
def write(
    operand: GridOperand,
    at: Place,
    value: ThreadTile,
    offset: ThreadTile | None = None,
    mask: ThreadTile | None = None,
) -> None:
    at = _only_where(at, mask)
    if (tail := operand.tail) is not None:
        result = _as_stored(value, tail.kind).cast(computed_in(tail.kind))
        value = formulas_at(at, tail.inputs, {RESULT: result})(tail.formula)
    value = _as_stored(value, operand.kind)
    value, (addresses, mask) = value.broadcast(at.shape), _destination(operand, at, offset)
    if not operand.vector or offset is not None:
        store("global", addresses, value, mask)
    elif mask is None or mask.shape[1] == 1:
        store("global", addresses[:, :1], value, mask)
    else:
        current.get().fork(
            everywhere(mask).values,
            lambda: store("global", addresses[:, :1], value),
            lambda: store("global", addresses, value, mask),
        )


@emitted
def add_to(
    operand: GridOperand, at: Place, value: ThreadTile, offset: ThreadTile, mask: ThreadTile | None = None
) -> None:
    """Atomic where threads share an outer position."""
    at = _only_where(at, mask)
    if at.assignment.nest.group > 1:
        addresses, mask = _destination(operand, at, offset)
        value = convert(value, operand.kind)
        current.get().add_atomically(addresses.values, value.values, value.dtype, values_of(mask))
    else:
        write(operand, at, _current_value(operand, at, offset, value.dtype) + value, offset)


def _folding_write(fold: Callable[[ThreadTile, ThreadTile], ThreadTile]) -> Callable[..., None]:
    @emitted
    def fold_into(
        operand: GridOperand, at: Place, value: ThreadTile, offset: ThreadTile, mask: ThreadTile | None = None
    ) -> None:
        at = _only_where(at, mask)
        write(operand, at, fold(_current_value(operand, at, offset, value.dtype), value), offset)

    return fold_into


multiply_into, raise_to, lower_to = map(_folding_write, (operator.mul, maximum, minimum))


def _only_where(at: Place, mask: ThreadTile | None) -> Place:
    return at._replace(writes=all_of([at.writes, mask]))


def _current_value(operand: GridOperand, at: Place, offset: ThreadTile, dtype: str) -> ThreadTile:
    """What a scatter finds at its place."""
    addresses, mask = _destination(operand, at, offset)
    return convert(load("global", addresses, _stored_as(operand.kind), 1, mask), dtype)


@emitted
def checked(
    check: int, at: Place, index: ThreadTile, extent: ThreadTile, guard: ThreadTile | None = None
) -> ThreadTile:
    """`index` if it lies in `0..extent`, else 0. One of the bad ones whose guard holds is reported."""
    index, extent = index.cast("int64"), extent.cast("int64")
    inside = within(index, extent)
    wrong = all_of([~inside, guard, _active(at)])
    assert wrong is not None
    code = (extent * CHECKS + (check + 1)).broadcast(wrong.shape)
    found = index.broadcast(wrong.shape)

    def report() -> None:
        for lane in (slice(n, n + 1) for n in range(wrong.shape[1])):
            # One store writes both words, so those of two threads do not mix.
            store("global", at.failure, concatenate([code[:, lane], found[:, lane]], 1), wrong[:, lane])

    current.get().fork(everywhere(~wrong).values, lambda: None, report)
    return select(inside, index, 0)
