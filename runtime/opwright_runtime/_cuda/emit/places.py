"""From the numbers of a block and a thread to the coordinates that the thread works on."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._dtypes import itemsize
from ..frames.records import Divisor, GridNest, Number, Piecewise, Space, Squares, Window
from .machine import current, emitted
from .maths import maximum, minimum
from .tiles import ThreadTile, all_of, along, block, down, select, thread, tile


class Coordinate(NamedTuple):
    value: ThreadTile
    inside: ThreadTile | None = None  # false where the value is beyond its axis


class Assignment(NamedTuple):
    """A thread's share of the inner positions of a nest."""

    nest: GridNest
    position: ThreadTile  # among the outer ones
    member: ThreadTile  # of its group
    part: ThreadTile
    origins: tuple[ThreadTile | None, ...] = ()  # where spans start, for each inner axis


class Place(NamedTuple):
    """A tile of positions. Outside a loop, the coordinates that depend on the loop are None."""

    coordinates: tuple[Coordinate | None, ...]
    shape: tuple[int, int]
    valid: ThreadTile | None
    writes: ThreadTile | None = None  # where threads share a position, the one that stores
    failure: Number = None
    assignment: Any = None  # an `Assignment`; in a transposition the nest or cells; in a product an address
    crossed: Any = None  # the same square, with a thread's lanes along its other axis


def divide(number: ThreadTile, divisor: Divisor) -> tuple[ThreadTile, ThreadTile]:
    if divisor.magic is None:
        quotient = number // divisor.value
    else:
        wide = number.cast("uint32").cast("uint64") * divisor.magic.cast("uint64")
        quotient = (wide >> divisor.shift.cast("uint64")).cast(number.dtype)
    return quotient, number - quotient * divisor.value


def locate(space: Space, position: ThreadTile, lanes: int = 1) -> list[Coordinate]:
    """Each position is the first of `lanes` neighbours on the last axis."""
    values: list[ThreadTile] = []
    rest = position
    for extent in reversed(space.extents):
        rest, value = divide(rest, extent)
        values.insert(0, value)
    values.insert(0, rest)
    if lanes > 1:
        values[-1] = values[-1] + along(range(lanes), position.dtype)
    inside: list[ThreadTile | None] = [None if space.size is None else position < space.size]
    inside += [None] * len(space.extents)
    if space.length is not None:
        inside[-1] = values[-1] < space.length
    return [Coordinate(*pair) for pair in zip(values, inside)]


def within(value: ThreadTile, extent: Number) -> ThreadTile:
    unsigned = f"uint{8 * itemsize(value.dtype)}"
    return value.cast(unsigned) < tile(extent, unsigned)


def slide(window: Window, coordinates: Sequence[Coordinate | None]) -> Coordinate:
    source, tap = coordinates[window.source], coordinates[window.tap]
    assert source is not None and tap is not None
    shift = tap.value * window.dilation - window.pad
    if not window.inverse:
        cell = source.value * window.stride.value + shift
        return Coordinate(cell, within(cell, window.extent))
    start = source.value - shift
    position, left = divide(start, window.stride)
    return Coordinate(position, (start >= 0) & (left == 0) & within(position, window.extent))


def _map_coordinate(piecewise: Piecewise, coordinates: Sequence[Coordinate]) -> Coordinate:
    source = coordinates[piecewise.source]
    value = source.value
    for number, (start, base, step) in enumerate(piecewise.runs):
        run = source.value * step + base
        value = select(source.value >= start, run, value) if number else run
    return Coordinate(value, all_of([value >= 0, source.inside]))


def validity(coordinates: Sequence[Coordinate | None]) -> ThreadTile | None:
    return all_of(coordinate.inside for coordinate in coordinates if coordinate is not None)


def square_cells(nest: GridNest) -> tuple[ThreadTile, ThreadTile]:
    """The rows and the columns of a thread's tile within its block's square."""
    assert isinstance(nest.outer, Squares)
    rows, lanes = nest.outer_tile
    per_row = nest.outer.side // lanes
    row = thread() // per_row + down(range(0, nest.outer.side, nest.outer.side // rows))
    return row, thread() % per_row * lanes + along(range(lanes))


def _square(nest: GridNest, squares: Squares, crossed: bool) -> list[Coordinate]:
    *others, high, wide = locate(squares.blocks, block().cast(nest.indices))
    cells = square_cells(nest)
    for origin, cell, extent in zip((high, wide), cells[:: -1 if crossed else 1], squares[2:]):
        value = origin.value * squares.side + cell.cast(nest.indices)
        others.append(Coordinate(value, None if extent is None else value < extent))
    return others


@emitted
def outer_place(nest: GridNest) -> Place:
    if isinstance(nest.outer, Squares):
        straight, crossed = (tuple(_square(nest, nest.outer, crossed)) for crossed in (False, True))
        other = Place(crossed, nest.outer_tile, validity(crossed), assignment=square_cells(nest))
        return Place(straight, nest.outer_tile, validity(straight), None, nest.failure, nest, other)
    rows, lanes = nest.outer_tile
    slots, number = nest.threads // nest.group, block().cast(nest.indices)
    part, number = divide(number, nest.parts.blocks) if nest.parts else (tile(0, nest.indices), number)
    slot = thread() % nest.across + thread() // (nest.across * nest.group) * nest.across
    member = (thread() // nest.across % nest.group).cast(nest.indices)
    first = (number * (rows * slots) + slot.cast(nest.indices)) * lanes
    position = first + down(range(0, rows * slots * lanes, slots * lanes), nest.indices)
    outer = locate(nest.outer, position, lanes)
    writes = [member == 0] if nest.group > 1 else []
    writes += [(nest.parts.phase == nest.parts.last_phase) & (part == 0)] if nest.parts else []
    unknown = [None] * (len(nest.inner.extents) + 1 + len(nest.windows))
    coordinates = (*outer, *unknown, *(_map_coordinate(piecewise, outer) for piecewise in nest.maps))
    assignment = Assignment(nest, position, member, part)
    return Place(coordinates, nest.outer_tile, validity(outer), all_of(writes), nest.failure, assignment)


@emitted
def within_spans(outer: Place, *ends: ThreadTile) -> Place:
    """For a loop that runs from a start to a stop along some axes. A thread's positions all have the same."""
    nest = outer.assignment.nest
    lengths = list(nest.spans.extents)
    origins: list[ThreadTile | None] = [None] * len(lengths)
    divisors: list[Any] = [None, *nest.inner.extents]
    for axis, pair in zip(nest.spans.axes, zip(ends[::2], ends[1::2])):
        extent = lengths[axis].cast("int64")
        low, high = (minimum(maximum(end[:1, :1], 0), extent).cast(nest.indices) for end in pair)
        origins[axis], lengths[axis] = low, maximum(high - low, 0)
        divisors[axis] = Divisor(maximum(lengths[axis], 1))
    size = math.prod(lengths)
    if outer.valid is not None:
        size = select(outer.valid[:1, :1], size, 0)
    at_once = tile(nest.parts.count if nest.parts else 1, nest.indices) * (nest.inner_tile[0] * nest.group)
    steps = ((size + at_once - 1) // at_once).cast("int32")
    nest = nest._replace(inner=Space(size, tuple(divisors[1:])), steps=steps)
    return outer._replace(assignment=outer.assignment._replace(nest=nest, origins=tuple(origins)))


@emitted
def inner_steps(outer: Place, loop: int) -> Any:
    nest = outer.assignment.nest
    steps = tile(nest.steps, "int32")
    return current.get().uniform((select(nest.parts.phase == loop, steps, 0) if nest.parts else steps).values)


@emitted
def inner_place(outer: Place, step: Any) -> Place:
    nest, _, member, part, origins = outer.assignment
    rows, lanes = nest.inner_tile
    step = tile(step, nest.indices) + part * tile(nest.steps, nest.indices)
    first = (step * (rows * nest.group) + member) * lanes
    position = first + down(range(0, rows * nest.group * lanes, nest.group * lanes), nest.indices)
    start = len(nest.outer.extents) + 1
    inner = locate(nest.inner, position, lanes)
    if origins:
        # Beyond the last position, a later axis may have no cell at all.
        inner = [
            Coordinate(c.value if o is None else c.value + o, inner[0].inside) for c, o in zip(inner, origins)
        ]
    coordinates = [*outer.coordinates[:start], *inner]
    coordinates += [slide(window, coordinates) for window in nest.windows]
    # Only a store or a check needs to know that the outer position is valid too.
    valid = validity(coordinates[start:])
    coordinates += outer.coordinates[len(coordinates) :]
    shape = (rows, max(lanes, outer.shape[1]))
    return Place(tuple(coordinates), shape, valid, outer.valid, nest.failure, outer.assignment)
