"""A thread's share of a loop nest, and reductions and scatters across the threads of a group."""

from typing import Any, NamedTuple

import numpy as np

from ..launch import INDEX
from ..records import Nest, Operand
from .places import (
    Place,
    addresses,
    barrier,
    divided,
    encoded,
    read,
    register,
    shared_memory,
    stored_type,
    unravelled,
    with_derived,
    write,
)
from .primitives import INF, maximum, minimum
from .tile import DTYPES, Tile, constant, counting, current, folded, plain, select, tile

WARP = 32
_NO_INDEX = 2**63 - 1
State = tuple[Tile, ...]  # a running value; then its index for argmax and argmin, or its count for a mean


class Seat(NamedTuple):
    position: Tile  # outer
    member: Tile  # of the group
    part: Any


def _seat(nest: Nest) -> Seat:
    thread, block, part = register("tid"), register("ctaid").cast(nest.index), None
    if nest.parts is not None:
        block, part = divided(block, nest.parts.count)
    groups = (register("ntid") // nest.group).cast(nest.index)
    group = thread // (nest.across * nest.group) * nest.across + thread % nest.across
    position = (block * nest.outer_rows + counting(nest.outer_rows, 1, nest.index)) * groups
    return Seat(
        position + group.cast(nest.index), (thread // nest.across % nest.group).cast(nest.index), part
    )


def outer_place(nest: Nest) -> Place:
    seat = _seat(nest)
    known = [*unravelled(seat.position, nest.outer), *[None] * len(nest.inner.extents)]
    coordinates, valid = with_derived(known, nest.derived, seat.position < nest.outer.size)
    writes = valid & (seat.member == 0) & (seat.part is None or seat.part == 0)
    return Place(nest.index, coordinates, valid, writes, nest.failure)


def steps(nest: Nest, phase: int) -> Any:
    """How often a loop runs that has `phase` reducing loops before it."""
    if nest.parts is None:
        return plain(nest.steps)
    return plain(select(nest.parts.phase == phase, tile(nest.steps, nest.index), 0))


def pauses(nest: Nest, phase: int) -> Any:
    """Whether the kernel ends after this loop, because the next launch combines the blocks' results."""
    return nest.parts is not None and plain(nest.parts.phase == phase)


def inner_place(nest: Nest, outer: Place, step: Any) -> Place:
    seat, step = _seat(nest), tile(step, nest.index)
    if seat.part is not None:
        step += seat.part * nest.steps
    position = (step * nest.inner_rows + counting(nest.inner_rows, 1, nest.index)) * nest.group + seat.member
    known = [*outer.coordinates[: len(nest.outer.extents)], *unravelled(position, nest.inner)]
    coordinates, valid = with_derived(known, nest.derived, outer.valid & (position < nest.inner.size))
    return Place(nest.index, coordinates, valid, valid, nest.failure)


def _identity(kind: str, dtype: str) -> Any:
    if kind in ("sum", "mean", "prod"):
        return int(kind == "prod")
    if DTYPES[dtype].kind == "f":
        return -INF if kind.endswith("max") else INF
    limits = np.iinfo(DTYPES[dtype])
    return limits.min if kind.endswith("max") else limits.max


def _combined(kind: str, a: State, b: State) -> State:
    if kind in ("sum", "mean"):
        return tuple(x + y for x, y in zip(a, b))
    if kind == "prod":
        return (a[0] * b[0],)
    if kind in ("max", "min"):
        return ((maximum if kind == "max" else minimum)(a[0], b[0]),)
    better = a[0] > b[0] if kind == "argmax" else a[0] < b[0]
    a_nan, b_nan, earlier = a[0] != a[0], b[0] != b[0], a[1] < b[1]
    wins = better | (a_nan & (~b_nan | earlier)) | ((a[0] == b[0]) & earlier)
    return tuple(select(wins, x, y) for x, y in zip(a, b))


def _folded(kind: str, state: State, axis: int) -> State:
    return folded(state, lambda a, b: _combined(kind, a, b), axis)


def start(nest: Nest, kind: str, like: Tile) -> State:
    """A reduction's state before its first value, which has the dtype of `like`."""
    state = [constant(_identity(kind, like.dtype), like.dtype)]
    if kind.startswith("arg"):
        state.append(constant(_NO_INDEX, "int64"))
    elif kind == "mean" and nest.derived:
        state.append(constant(0, nest.index))
    return tuple(each.spread((1, nest.outer_lanes)) for each in state)


def _masked(nest: Nest, kind: str, state: State, mask: Tile) -> State:
    empty = start(nest, kind, state[0])
    return tuple(select(mask, each, nothing[:, :1]) for each, nothing in zip(state, empty))


def feed_indexed(nest: Nest, kind: str, state: State, place: Place, value: Tile, index: Any) -> State:
    shape = (nest.inner_rows, nest.outer_lanes * nest.inner_lanes)
    new = tuple(tile(each, old.dtype).spread(shape) for each, old in zip((value, index), state))
    if nest.inner_lanes > 1:
        new = _folded(kind, new, 1)
    return _combined(kind, state, _folded(kind, _masked(nest, kind, new, place.valid), 0))


def feed(nest: Nest, kind: str, state: State, place: Place, value: Tile) -> State:
    return feed_indexed(nest, kind, state, place, value, 1)


def _shuffled(value: Tile, distance: int) -> Tile:
    def moved(words: Tile) -> Tile:
        return Tile("uint32", current.machine.shuffle(words.cast("uint32").cells, distance))

    wide = DTYPES[value.dtype].itemsize == 8
    bits = value.bits("uint64" if wide else "uint32") if value.is_float else value
    result = (moved(bits >> 32).cast("uint64") << 32) | moved(bits).cast("uint64") if wide else moved(bits)
    return result.bits(value.dtype) if value.is_float else result.cast(value.dtype)


def _from_other_warps(nest: Nest, value: Tile) -> Tile:
    """The value of each of the group's warps, as rows."""
    thread, span = register("tid"), nest.across * nest.group
    lanes = constant(list(range(nest.outer_lanes)), INDEX) * register("ntid")

    def slot(number: Tile) -> Tile:
        return shared_memory() + (number + lanes) * DTYPES[value.dtype].itemsize

    barrier()
    write("shared", slot(thread), value)
    barrier()
    first = thread // span * span + thread % nest.across
    return read("shared", value.dtype, slot(first + counting(span // WARP, WARP)))


def _across_group(nest: Nest, kind: str, state: State) -> State:
    distance = nest.across
    while distance < min(WARP, nest.across * nest.group):
        state = _combined(kind, state, tuple(_shuffled(each, distance) for each in state))
        distance *= 2
    if nest.across * nest.group <= WARP:
        return state
    return _folded(kind, tuple(_from_other_warps(nest, each) for each in state), 0)


def _across_blocks(nest: Nest, kind: str, state: State, outer: Place, phase: int, number: int) -> State:
    """In the loop's own launch, leaves this block's result. In later ones, combines those of all blocks."""
    parts, seat = nest.parts, _seat(nest)
    assert parts is not None
    lanes = constant(list(range(nest.outer_lanes)), "int64")

    def slot(component: int, part: Tile) -> Tile:
        cell = seat.position.cast("int64") * parts.count.value + part.cast("int64")
        base: Tile = parts.partials + parts.pitch * (2 * number + component)
        return base + (cell * nest.outer_lanes + lanes) * 8

    others = counting(parts.rounds, nest.group, nest.index) + seat.member
    ready = outer.valid & (parts.phase > phase) & (others < parts.count.value)
    left = tuple(read("global.nc", each.dtype, slot(n, others), 1, ready) for n, each in enumerate(state))
    state = _combined(kind, state, _folded(kind, _masked(nest, kind, left, ready), 0))
    state = _across_group(nest, kind, state)
    for n, each in enumerate(state):
        write("global", slot(n, seat.part), each, outer.valid & (parts.phase == phase) & (seat.member == 0))
    return state


def finish(nest: Nest, kind: str, state: State, outer: Place, phase: int, number: int) -> Tile:
    """The result of the stage's reduction `number`, in every thread of the group."""
    if nest.parts is None:
        state = _across_group(nest, kind, state)
    else:
        state = _across_blocks(nest, kind, state, outer, phase, number)
    if kind.startswith("arg"):
        return select(state[1] == _NO_INDEX, 0, state[1])
    if kind == "mean":
        count = state[1] if len(state) > 1 else nest.inner.size * nest.inner_lanes
        return state[0] / tile(count, state[0].dtype)
    return state[0]


class Aim(NamedTuple):
    """Where a thread scatters, and how many earlier threads of its group go there too."""

    addresses: Tile
    valid: Tile
    turn: Tile


def aim(nest: Nest, operand: Operand, place: Place, offset: Tile) -> Aim:
    at = addresses(operand, place, offset)
    if nest.group == 1:
        return Aim(at, place.writes, constant(0, INDEX))
    key = select(place.writes, at, -1 - register("tid").cast("int64"))
    return Aim(at, place.writes, Tile(INDEX, current.machine.earlier_equals(key.cells)))


def turns(nest: Nest, target: Aim) -> Any:
    return 1 if nest.group == 1 else plain(Tile(INDEX, current.machine.warp_maximum(target.turn.cells)) + 1)


def scatter(nest: Nest, operand: Operand, target: Aim, turn: Any, value: Tile, adds: bool) -> None:
    """Threads that aim at one element take turns, so the result is that of a serial loop, with no atomics."""
    at, mask = target.addresses, target.valid & (target.turn == tile(turn, INDEX))
    if adds:
        value = read("global", stored_type(operand), at, 1, mask).cast(value.dtype) + value
    write("global", at, encoded(operand, value).spread(at.shape), mask)
    if nest.group > 1:
        current.machine.warp_barrier()
