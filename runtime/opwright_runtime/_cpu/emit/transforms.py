"""The three transforms of Winograd's convolution, worked out from the points at which it evaluates."""

import math
import operator
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ..frames.tiles import WinogradShape
from .bridge import emitted
from .lanes import Lanes, Plain, fma, select
from .memory import Pointer, load, pointer
from .tiles import Rows, Tile

# Besides 0 and infinity, each of these and its negative. Two near each other's reciprocal round least.
_PAIRS = {4: (1.0,), 6: (0.625, 1.5)}
# The transforms spread each cell's rounding error over its square. So the cells, on average, may be only this
# many times as large as those of any one window.
_MOST_CONTRAST = 8


class _Matrices(NamedTuple):
    inputs: list[list[float]]
    filters: list[list[float]]
    outputs: list[list[float]]


@cache
def _matrices(shape: WinogradShape) -> _Matrices:
    points = [0.0, *(sign * point for point in _PAIRS[shape.side] for sign in (1, -1))]
    others = [[other for other in points if other != point] for point in points]
    inputs = [[*np.poly(roots)[::-1], 0.0][: shape.side] for roots in (*others, points)]
    filters = [
        [point**power / math.prod(point - root for root in roots) for power in range(shape.taps)]
        for point, roots in zip(points, others)
    ]
    filters.append([0.0] * (shape.taps - 1) + [1.0])
    outputs = [
        [*(p**power for p in points), float(power == shape.outputs - 1)] for power in range(shape.outputs)
    ]
    return _Matrices(inputs, filters, outputs)


def _weighted_sum(factors: Sequence[float], values: Sequence[Lanes]) -> Lanes:
    terms = sorted(((float(f), v) for f, v in zip(factors, values) if f), key=lambda term: term[0] != 1)
    total = terms[0][1] if terms[0][0] == 1 else terms[0][1] * terms[0][0]
    for factor, value in terms[1:]:
        total = total + value if factor == 1 else total - value if factor == -1 else fma(value, factor, total)
    return total


def _to_points(matrix: list[list[float]], values: Sequence[Lanes]) -> list[Lanes]:
    """The rows for a point and for its negative share their even and their odd terms."""
    result = [_weighted_sum(matrix[0], values)]
    for row in matrix[1:-1:2]:
        odd_lead = row[1::2][-1] or row[1::2][-2]
        even = _weighted_sum(row[::2], values[::2])
        odd = _weighted_sum([factor / odd_lead for factor in row[1::2]], values[1::2])
        result += [_weighted_sum([1, sign * odd_lead], [even, odd]) for sign in (1, -1)]
    return [*result, _weighted_sum(matrix[-1], values)]


def _from_points(matrix: list[list[float]], values: Sequence[Lanes]) -> list[Lanes]:
    """Even powers need only the sum of a point's value and its negative's, and odd ones the difference."""
    pairs = list(zip(values[1:-1:2], values[2:-1:2]))
    halves = [[a + b for a, b in pairs], [a - b for a, b in pairs]]
    return [
        _weighted_sum([row[0], *row[1:-1:2], row[-1]], [values[0], *halves[power % 2], values[-1]])
        for power, row in enumerate(matrix)
    ]


def _square(rows: Rows, side: int, lanes: int) -> list[list[Lanes]]:
    return [[load(at, lanes) for at in rows[top : top + side]] for top in range(0, side * side, side)]


def _column(square: Sequence[Sequence[Lanes]]) -> Tile:
    """A square that is given column by column, as a tile with a row for each cell."""
    return Tile(tuple((cell,) for line in zip(*square) for cell in line))


@emitted
def transform_input(shape: WinogradShape, cells: Rows) -> Tile:
    matrix = _matrices(shape).inputs
    across = [_to_points(matrix, line) for line in _square(cells, shape.side, shape.lanes)]
    return _column([_to_points(matrix, line) for line in zip(*across)])


@emitted
def cell_squares(cells: Rows, lanes: int) -> Lanes:
    """The sum of the cells' squares, channel by channel."""
    values = [load(at, lanes) for at in cells]
    sums = [value * value for value in values[:4]]  # four chains, so that none waits for another
    for number, value in enumerate(values[4:]):
        sums[number % 4] = fma(value, value, sums[number % 4])
    return (sums[0] + sums[1]) + (sums[2] + sums[3])


@emitted
def load_cells(cells: Rows, lanes: int) -> Tile:
    return Tile(tuple((load(at, lanes),) for at in cells))


@emitted
def middle_cells(
    shape: WinogradShape, base: Pointer, down: tuple[Lanes, ...], across: tuple[Lanes, ...]
) -> Rows:
    """Real cells of a square, of which each window holds one at least. The axes are as for `square_cells`."""

    def line(first: Lanes, low: Lanes, high: Lanes, stride: Lanes) -> list[Lanes]:
        places = (shape.taps - 1, shape.outputs - 1) if shape.outputs > shape.taps else (shape.taps - 1,)
        return [(high - 1).intrinsic("smin", first + n).intrinsic("smax", low) * stride for n in places]

    return tuple(base + top + left for top in line(*down) for left in line(*across))


@emitted
def add_squares(sums: Tile, cells: Rows) -> Tile:
    return sums.each(lambda total, value: fma(value, value, total), load_cells(cells, sums.vectors[0].count))


@emitted
def zeros_for(cells: Rows, like: Lanes) -> Tile:
    return Tile(((like.full(0),),) * len(cells))


@emitted
def has_outlier(shape: WinogradShape, whole: Lanes, middles: Tile) -> Plain:
    """Whether a square is not finite, or far larger than one of its windows. Both are sums of squares."""
    total, *sizes = (vector.fold(operator.add) for vector in (whole, *middles.vectors))
    is_even = total < math.inf
    for size in sizes:
        is_even &= total <= size * (shape.side * _MOST_CONTRAST) ** 2
    return (~is_even).item()


@emitted
def transform_filter(shape: WinogradShape, taps: Rows) -> Tile:
    """In float64, so that it is rounded once."""
    matrix = _matrices(shape).filters
    square = [[tap.cast("float64") for tap in line] for line in _square(taps, shape.taps, shape.lanes)]
    across = [_to_points(matrix, line) for line in square]
    return _column([_to_points(matrix, line) for line in zip(*across)]).each(lambda v: v.cast("float32"))


@emitted
def transform_output(shape: WinogradShape, points: Rows) -> Tile:
    matrix = _matrices(shape).outputs
    across = [_from_points(matrix, line) for line in _square(points, shape.side, shape.lanes)]
    return _column([_from_points(matrix, line) for line in zip(*across)])


@emitted
def square_cells(
    base: Pointer, side: int, down: tuple[Lanes, ...], across: tuple[Lanes, ...], outside: Pointer
) -> Rows:
    """Where the cells of a square lie. An axis is its first cell, the range of real ones, and a stride."""

    def line(first: Lanes, low: Lanes, high: Lanes, stride: Lanes) -> list[tuple[Lanes, Lanes]]:
        return [((first + n >= low) & (first + n < high), (first + n) * stride) for n in range(side)]

    columns = line(*across)
    return tuple(
        pointer(select(is_real & is_inside, (base + top + left).address, outside.address), base.dtype)
        for is_real, top in line(*down)
        for is_inside, left in columns
    )
