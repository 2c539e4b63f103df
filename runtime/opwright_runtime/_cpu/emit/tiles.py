"""`Tile`: a block of sums that stays in registers, so that a kernel is written once for every tile shape."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..._dtypes import loaded_as
from ..frames.tiles import TileShape
from .bridge import Record, emitted, emitted_with_builder, overloads
from .formats import decode
from .lanes import Lanes, constant, fma, join, select
from .memory import Pointer, load, pointer, prefetch, store, store_first
from .primitives import clamp, from_bits
from .products import lane_sums, multiply_add, requantize

Rows = tuple[Pointer, ...]


@dataclass(frozen=True, eq=False)
class Tile(Record):
    """Rows of vectors."""

    rows: tuple[tuple[Lanes, ...], ...]

    @property
    def vectors(self) -> list[Lanes]:
        return [vector for row in self.rows for vector in row]

    def like(self, vectors: Sequence[Lanes]) -> "Tile":
        width = len(self.rows[0])
        return Tile(tuple(tuple(vectors[at : at + width]) for at in range(0, len(vectors), width)))

    def each(self, function: Callable[..., Lanes], *others: "Tile") -> "Tile":
        return self.like([function(*group) for group in zip(*(tile.vectors for tile in (self, *others)))])


@overloads(operator.add, Tile)
@overloads(operator.iadd, Tile)
def _add(tile: Tile, other: Tile) -> Tile:
    return tile.each(operator.add, other)


@emitted_with_builder
def zero_tile(builder: object, shape: TileShape) -> Tile:
    return Tile(((constant(builder, 0, shape.total, shape.lanes),) * shape.vectors,) * shape.rows)


@emitted
def rows_at(base: Pointer, offsets: Pointer, count: int) -> Rows:
    """Where `count` rows start, by a table."""
    return tuple(base + load(offsets + row, 1) for row in range(count))


@emitted
def rows_apart(base: Pointer, stride: Lanes | int, count: int) -> Rows:
    return tuple(base + stride * row for row in range(count))


@emitted
def advance_rows(rows: Rows, elements: Lanes) -> Rows:
    return tuple(row + elements for row in rows)


def _row(at: Pointer, like: Sequence[Lanes]) -> tuple[Lanes, ...]:
    return tuple(load(at + number * vector.count, vector.count) for number, vector in enumerate(like))


@emitted
def load_tile(rows: Rows, like: Tile, columns: Lanes | None) -> Tile:
    """With `columns`, the last vector of each row may be only partly there."""
    *leading, last = like.rows[0]
    before = len(leading) * last.count
    left = None if columns is None else columns - before
    return Tile(tuple((*_row(at, leading), load(at + before, last.count, left)) for at in rows))


@emitted
def column_values(at: Pointer, like: Tile) -> Tile:
    """One value for each column, in every row."""
    return Tile((_row(at, like.rows[0]),) * len(like.rows))


@emitted
def store_tile(rows: Rows, tile: Tile, columns: Lanes | None) -> None:
    """`columns` is as for `load_tile`."""
    lanes = tile.rows[0][0].count
    before = (len(tile.rows[0]) - 1) * lanes
    for at, row in zip(rows, tile.rows):
        for number, vector in enumerate(row if columns is None else row[:-1]):
            store(at + number * lanes, vector)
    if columns is None:
        return
    with columns.builder.if_else((columns >= before + lanes).scalar(), likely=True) as (whole, partial):
        with whole:
            for at, row in zip(rows, tile.rows):
                store(at + before, row[-1])
        with partial:
            for at, row in zip(rows, tile.rows):
                store_first(at + before, row[-1], columns - before)


@emitted
def prefetch_rows(rows: Rows, distance: Lanes | int, nbytes: int) -> None:
    """Ask for so many bytes, from `distance` bytes past the start of each row."""
    for at in rows:
        for line in range(0, nbytes, 64):
            prefetch(pointer(at, "uint8") + distance + line)


def _spread(at: Pointer, shape: TileShape) -> Lanes:
    """The elements of x for one step, in every lane."""
    spread = load(pointer(at, shape.total), 1).broadcast(shape.lanes).bitcast(loaded_as(shape.operand))
    return spread ^ 128 if shape.flips else spread


def _add_outer_products(
    sums: Sequence[Sequence[Lanes]],
    many: Sequence[Pointer],
    few: Sequence[Pointer],
    lanes: int,
    terms: Lanes | None,
) -> tuple[tuple[Lanes, ...], ...]:
    """Adds the product of each of `many` with each of `few`. Only the few stay in registers."""
    held, result = [load(at, lanes, terms) for at in few], []
    for at, totals in zip(many, sums):
        passing = load(at, lanes, terms)
        result.append(tuple(fma(passing, other, total) for other, total in zip(held, totals)))
    return tuple(result)


def _weights(at: Pointer, count: int, shape: TileShape) -> Lanes:
    raw = load(at, count)
    if at.dtype != shape.compact:
        return raw
    return raw.cast("int32").cast("float32") if at.dtype == "int8" else decode(raw, at.dtype, "float32")


@emitted
def widen_step(source: Pointer, target: Pointer, shape: TileShape) -> None:
    """One step of a panel of compact weights."""
    for start in range(0, shape.columns, shape.lanes):
        store(target + start, _weights(source + start, shape.lanes, shape))


@emitted
def add_products(
    sums: Tile, shape: TileShape, rows: Rows, offset: Lanes, w: Pointer, pitch: Lanes, terms: Lanes | None
) -> Tile:
    """One step of every sum. Panels, or the dot form's columns, lie `pitch` apart; `terms` may be left."""
    count = shape.lanes * (1 if shape.form == "dot" else shape.depth)
    if shape.form == "dot":
        sides = [[row + offset for row in rows], [w + pitch * number for number in range(shape.vectors)]]
        if shape.rows > shape.vectors:
            return Tile(_add_outer_products(sums.rows, sides[0], sides[1], count, terms))
        return Tile(tuple(zip(*_add_outer_products(list(zip(*sums.rows)), sides[1], sides[0], count, terms))))
    panels = [w, *(w + pitch * number for number in range(1, shape.panels))]
    ws = [
        _weights(panel + number * count, count, shape)
        for panel in panels
        for number in range(shape.panel.vectors)
    ]
    result = []
    for row, totals in zip(rows, sums.rows):
        at = row + offset
        xs = list(_row(at, totals)) if shape.form == "lanes" else [_spread(at, shape)] * shape.vectors
        result.append(tuple(map(multiply_add, totals, xs, ws)))
    return Tile(tuple(result))


@emitted
def add_row_sums(sums: Tile, shape: TileShape, rows: Rows, offset: Lanes, factors: Pointer) -> Tile:
    """One step of a single sum for each row, whose four weights are the bytes at `factors`."""
    weights = load(pointer(factors, "int32"), 1).broadcast(shape.lanes).bitcast(shape.weight)
    pairs = zip(rows, sums.vectors)
    return sums.like([multiply_add(total, _spread(row + offset, shape), weights) for row, total in pairs])


@emitted
def less_row_sums(sums: Tile, shape: TileShape) -> Tile:
    """A tile of zeros, less each row's sum."""
    return Tile(
        tuple(((-total).part(0, 1).broadcast(shape.lanes),) * shape.vectors for total in sums.vectors)
    )


@emitted
def pair_terms(shape: TileShape, rows: Rows, offset: Lanes, w: Pointer) -> tuple[Lanes, Lanes]:
    """The x and the w of every sum of a tile at one step, each as one long vector."""
    xs = [load(row + offset, 1).broadcast(shape.columns) for row in rows]
    return join(xs), join([load(w, shape.columns)] * shape.rows)


@emitted
def as_vector(tile: Tile) -> Lanes:
    return join(tile.vectors)


@emitted
def as_tile(vector: Lanes, like: Tile) -> Tile:
    return like.like(vector.split(like.rows[0][0].count))


@emitted
def by_column(sums: Tile, shape: TileShape) -> Tile:
    """The sums with one lane for each column, which only the dot form lacks."""
    return Tile(tuple((lane_sums(row),) for row in sums.rows)) if shape.form == "dot" else sums


@emitted
def scale_tile(tile: Tile, gain: Lanes, shifts: Tile) -> Tile:
    return tile.each(lambda value, shift: fma(value, gain, shift), shifts)


@emitted
def multiply_tile(tile: Tile, factors: Tile, shifts: Tile) -> Tile:
    return tile.each(fma, factors, shifts)


@emitted
def divide_tile(tile: Tile, divisors: Tile, shifts: Tile) -> Tile:
    return tile.each(lambda value, divisor, shift: value / divisor + shift, divisors, shifts)


@emitted
def apply_slopes(tile: Tile, slopes: Tile) -> Tile:
    return tile.each(lambda value, slope: select(value < 0, value * slope, value), slopes)


@emitted
def at_least(tile: Tile, low: Lanes) -> Tile:
    """Keeps NaN, as `at_most` does."""
    return tile.each(lambda value: select(value < low, low, value))


@emitted
def at_most(tile: Tile, high: Lanes) -> Tile:
    return tile.each(lambda value: select(value > high, high, value))


@emitted
def apply_gate(tile: Tile, slope: Lanes, offset: Lanes) -> Tile:
    return tile.each(lambda value: value * clamp(fma(value, slope, offset), 0, 1))


@emitted
def float_limits(limits: tuple[Lanes, ...], dtype: str) -> tuple[Lanes, ...]:
    return tuple(from_bits(word, dtype) for word in limits)


@emitted
def byte_limits(limits: tuple[Lanes, ...]) -> tuple[Lanes, ...]:
    """The words of `ByteLimits`, as `requantize` takes them."""
    zero_point, *others = limits
    return zero_point.cast("int16"), *(word.cast("int8") for word in others)


@emitted
def requantize_tile(
    sums: Tile, scales: Tile, shifts: Tile, limits: tuple[Lanes, ...], is_zipped: bool
) -> Tile:
    """`sums * scales + shifts`, rounded once to bytes."""
    steps = sums.each(lambda total, scale, shift: fma(total.cast("float32"), scale, shift), scales, shifts)
    return sums.like(requantize(steps.vectors, limits, is_zipped))
