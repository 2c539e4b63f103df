"""A depthwise window in registers. It is a `Tile` with a row for each of its columns."""

from collections.abc import Sequence

from .._cpu.contraction.shapes import SlideShape
from .bridge import emitted
from .lanes import Lanes, select
from .memory import Pointer, load, pointer
from .products import multiply_add, zipped
from .tiles import Tile

Lines = tuple[tuple[Pointer, Lanes], ...]  # where each row of the window starts, and its step between cells


@emitted
def window_weights(shape: SlideShape, w: Pointer) -> Tile:
    """A row for each column of the window, twice over for halves; then the offsets, where there are any."""
    tile = shape.tile
    count, size = -(-shape.height // tile.depth) * tile.vectors, tile.lanes * tile.depth
    columns = shape.width * (1 + shape.halves)
    rows = [tuple(load(w + (c * count + n) * size, size) for n in range(count)) for c in range(columns)]
    if tile.has_offsets:
        offsets = pointer(w + columns * count * size, tile.total)
        rows.append(tuple(load(offsets + n * tile.lanes, tile.lanes) for n in range(tile.vectors)))
    return Tile(tuple(rows))


@emitted
def window_lines(
    shape: SlideShape, x: Pointer, down: tuple[Lanes, ...], step: Lanes, filler: Pointer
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
    shape: SlideShape, lines: Lines, cell: Lanes, real: Sequence[Lanes], filler: Pointer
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
    loaded = [value ^ 128 if shape.flips else value for value in loaded]
    return tuple(vector for top in range(0, len(loaded), 4) for vector in zipped(loaded[top : top + 4]))


@emitted
def first_window(shape: SlideShape, lines: Lines, real: tuple[Lanes, ...], filler: Pointer) -> Tile:
    """The columns that the first window shares with the one that would come before it."""
    kept = range(shape.width - shape.stride)
    return Tile(tuple(_column(shape, lines, real[0].full(cell), real, filler) for cell in kept))


@emitted
def slid(
    shape: SlideShape,
    kept: Tile,
    weights: Tile,
    lines: Lines,
    position: Lanes,
    real: tuple[Lanes, ...],
    filler: Pointer,
) -> tuple[Tile, Tile]:
    """The sums at a position, and the columns that the next position needs again."""
    tile, cells = shape.tile, range(len(kept.rows), shape.width)
    window = [*kept.rows, *(_column(shape, lines, position * shape.stride + n, real, filler) for n in cells)]
    pairs = [
        pair for column, row in zip(window * (1 + shape.halves), weights.rows) for pair in zip(column, row)
    ]
    if tile.is_narrow:
        sums = list(weights.rows[-1])
        for number, (x, w) in enumerate(pairs):
            sums[number % tile.vectors] = multiply_add(sums[number % tile.vectors], x, w)
    else:
        # Short chains, since only so many positions can be under way at once.
        chains = [x * w for x, w in pairs[: min(1 + len(pairs) // 5, 3)]]
        for number, (x, w) in enumerate(pairs[len(chains) :]):
            chains[number % len(chains)] = multiply_add(chains[number % len(chains)], x, w)
        sums = [sum(chains[1:], chains[0])]
    return Tile((tuple(sums),)), Tile(tuple(window[shape.stride :]))
