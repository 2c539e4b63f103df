"""Depthwise windows in registers. A column of x is loaded once, and added to every window that holds it."""

from collections.abc import Callable, Sequence

from ..._rounding import ceil_div
from ..frames.tiles import DepthwiseShape
from .bridge import emitted
from .lanes import Lanes, select
from .memory import Pointer, load, pointer
from .products import multiply_add, zip_bytes
from .tiles import Tile

Lines = tuple[tuple[Pointer, Lanes], ...]  # where each row of the window starts, and its step between cells
_Sums = tuple[Lanes, ...] | None


@emitted
def window_weights(shape: DepthwiseShape, w: Pointer) -> Tile:
    """A row for each column of the window, twice over for halves; then the offsets, where there are any."""
    tile = shape.tile
    count, size = ceil_div(shape.height, tile.depth) * tile.vectors, tile.lanes * tile.depth
    columns = shape.weight_columns
    rows = [tuple(load(w + (c * count + n) * size, size) for n in range(count)) for c in range(columns)]
    if tile.has_offsets:
        offsets = pointer(w + columns * count * size, tile.total)
        rows.append(tuple(load(offsets + n * tile.lanes, tile.lanes) for n in range(tile.vectors)))
    return Tile(tuple(rows))


@emitted
def window_lines(
    shape: DepthwiseShape, x: Pointer, down: tuple[Lanes, ...], step: Lanes, filler: Pointer
) -> Lines:
    """`down` is the first row, the gap to the next, the range of real ones, and their stride."""
    first, gap, low, high, stride = down
    lines = []
    for row in (first + gap * tap for tap in range(shape.height)):
        is_real = (row >= low) & (row < high)
        start = pointer(select(is_real, (x + row * stride).address, filler.address), x.dtype)
        lines.append((start, select(is_real, step, 0)))
    return tuple(lines)


def _column(
    shape: DepthwiseShape, lines: Lines, cell: Lanes, real: Sequence[Lanes], filler: Pointer
) -> tuple[Lanes, ...]:
    count, builder = shape.tile.columns, cell.builder
    loaded: list[Lanes] = []
    with builder.if_else(((cell >= real[0]) & (cell < real[1])).scalar(), likely=True) as (inside, outside):
        with inside:
            cells, first = [load(start + cell * step, count) for start, step in lines], builder.block
        with outside:
            padding, second = load(filler, count), builder.block
    for value in cells:
        merged = builder.phi(value.value.type)
        merged.add_incoming(value.value, first)
        merged.add_incoming(padding.value, second)
        loaded.append(value.like(merged))
    if not shape.tile.is_narrow:
        return tuple(loaded)
    loaded = [value ^ 128 if shape.tile.flips else value for value in loaded]
    return tuple(vector for top in range(0, len(loaded), 4) for vector in zip_bytes(loaded[top : top + 4]))


def _add_column(
    shape: DepthwiseShape, sums: _Sums, column: Sequence[Lanes], weights: Tile, tap: int
) -> _Sums:
    """The sums of one window, with those of one more of its columns. None stands for a window just begun."""
    tile = shape.tile
    if sums is None and tile.has_offsets:
        sums = weights.rows[-1]
    totals: list[Lanes | None] = list(sums or [None] * tile.vectors)
    for row in weights.rows[tap : shape.weight_columns : shape.width]:
        for number, (x, w) in enumerate(zip(column, row)):
            total = totals[number % tile.vectors]
            totals[number % tile.vectors] = x * w if total is None else multiply_add(total, x, w)
    return tuple(total for total in totals if total is not None)


def _add_columns(
    shape: DepthwiseShape,
    open_sums: Sequence[_Sums],
    cells: range,
    read: Callable[[int], Sequence[Lanes]],
    weights: Tile,
) -> list[_Sums]:
    """Add columns to all the windows that hold them. Cells count from the start of the first window."""
    windows = [*open_sums, *[None] * shape.width]
    for cell in cells:
        column = read(cell)
        for number in range(cell // shape.stride + 1):
            windows[number] = _add_column(
                shape, windows[number], column, weights, cell - number * shape.stride
            )
    return windows


def _open_windows(windows: Sequence[_Sums]) -> Tile:
    return Tile(tuple(sums for sums in windows if sums is not None))


@emitted
def first_sums(
    shape: DepthwiseShape, weights: Tile, lines: Lines, real: tuple[Lanes, ...], filler: Pointer
) -> Tile:
    """The windows that are begun by the columns before the first step."""

    def read(cell: int) -> Sequence[Lanes]:
        return _column(shape, lines, real[0].full(cell), real, filler)

    return _open_windows(_add_columns(shape, (), range(shape.width - shape.stride), read, weights))


@emitted
def slide_window(
    shape: DepthwiseShape,
    begun: Tile,
    weights: Tile,
    lines: Lines,
    position: Lanes,
    real: tuple[Lanes, ...],
    filler: Pointer,
) -> tuple[Tile, Tile]:
    """The sums at a position, and those of the later windows that are begun by then."""

    def read(cell: int) -> Sequence[Lanes]:
        return _column(shape, lines, position * shape.stride + cell, real, filler)

    cells = range(max(shape.width - shape.stride, 0), shape.width)
    windows = _add_columns(shape, begun.rows, cells, read, weights)
    return _open_windows(windows[:1]), _open_windows(windows[1:])
