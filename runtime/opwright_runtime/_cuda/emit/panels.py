"""A product's way through memory: factors into shared panels, and the result back out in whole vectors."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..._dtypes import itemsize
from ..frames.records import (
    COPY_BYTES,
    PANEL_ROW_BYTES,
    RESULT_PADDING,
    RESULT_ROWS,
    WARP,
    GridOperand,
    GridProduct,
    Panel,
    PanelPair,
    Space,
)
from .machine import current, emitted
from .maths import minimum
from .operands import offsets
from .places import Coordinate, Place, locate, slide, validity
from .tiles import ThreadTile, along, block, down, load, select, shared_start, thread, tile

_CHUNKS = PANEL_ROW_BYTES // COPY_BYTES

Multiplied = GridProduct | PanelPair
Coordinates = Sequence[Coordinate | None]


class ProductBlock(NamedTuple):
    """The part of the result that a block of threads computes."""

    product: GridProduct
    batch: tuple[Coordinate, ...]
    origins: tuple[ThreadTile, ThreadTile]  # its first row and column
    factors: tuple[GridOperand, GridOperand]  # of the rows, and of the columns
    first_step: ThreadTile


def threads_of(product: Multiplied) -> int:
    return WARP * product.rows.warps * product.columns.warps


def step_depth(product: Multiplied) -> int:
    return PANEL_ROW_BYTES // itemsize(product.kind)


def panel_offset(product: Multiplied, panel: Panel, line: Any, depth: Any) -> Any:
    """In bytes, for numbers or tiles. Where two positions share no bits, their offsets combine by xor."""
    span = step_depth(product)
    row, column = (line, depth) if panel.along_depth else (line // span * span + depth, line % span)
    return row * PANEL_ROW_BYTES + ((column * itemsize(product.kind)) ^ (row % _CHUNKS * COPY_BYTES))


def panel_starts(product: GridProduct, step: Any) -> tuple[ThreadTile, ThreadTile]:
    size = (product.rows.lines + product.columns.lines) * PANEL_ROW_BYTES
    first = shared_start() + tile(step, "int32") % product.stages * size
    return first, first + product.rows.lines * PANEL_ROW_BYTES


@emitted
def open_block(product: GridProduct, first: GridOperand, second: GridOperand) -> ProductBlock:
    part, batch, band, column, row = (c.value for c in locate(product.blocks, block().cast(product.indices)))
    origins = (band * product.band + row) * product.rows.lines, column * product.columns.lines
    factors = (second, first) if product.swapped else (first, second)
    first_step = part.cast("int32") * product.steps if product.parts else tile(0, "int32")
    return ProductBlock(product, tuple(locate(product.batch, batch)), origins, factors, first_step)


def unknown(space: Space) -> list[Coordinate | None]:
    return [None] * (len(space.extents) + 1)


def fetch_panel(
    product: Multiplied,
    panel: Panel,
    start: ThreadTile,
    factor: GridOperand,
    depth_space: Space,
    origin: tuple[ThreadTile, ThreadTile],
    arranged: Callable[[Coordinates, Coordinates], Coordinates],
) -> None:
    """`origin` is the first line and depth. `arranged` gives all coordinates from those of the two."""
    span, threads = step_depth(product), threads_of(product)
    width = span // _CHUNKS
    # Neighbouring threads copy neighbouring chunks of global memory.
    per_row, rows = (_CHUNKS, panel.lines) if panel.along_depth else (panel.lines // width, span)
    row, column = thread() // per_row + down(range(0, rows, threads // per_row)), thread() % per_row * width
    line, depth = (row, column) if panel.along_depth else (column, row)
    lines = locate(panel.space, origin[0] + line.cast(product.indices))
    depths = locate(depth_space, origin[1] + depth.cast(product.indices))
    coordinates = arranged(lines, depths)
    space, last = (depth_space, depths[-1]) if panel.along_depth else (panel.space, lines[-1])
    count = (
        tile(width, product.indices) if space.length is None else minimum(space.length - last.value, width)
    )
    valid = validity(coordinates)
    assert valid is not None
    size = itemsize(product.kind)
    current.get().start_copy(
        (start + panel_offset(product, panel, line, depth)).values,
        (factor.address + offsets(factor, tuple(coordinates)) * size).values,
        select(valid, count.cast("int32") * size, 0).values,
        panel.reused,
    )


def _fetch(at: ProductBlock, step: ThreadTile) -> None:
    product = at.product

    def arranged(side: int, lines: Coordinates, depths: Coordinates) -> Coordinates:
        sides = (unknown(product.rows.space), lines) if side else (lines, unknown(product.columns.space))
        coordinates = [*at.batch, *sides[0], *sides[1], *depths]
        return coordinates + [
            slide(w, coordinates) if coordinates[w.source] else None for w in product.windows
        ]

    def both() -> None:
        depth = (at.first_step + step).cast(product.indices) * step_depth(product)
        for side, (panel, start) in enumerate(
            zip((product.rows, product.columns), panel_starts(product, step))
        ):
            origin = at.origins[side], depth
            fetch_panel(
                product, panel, start, at.factors[side], product.depth, origin, partial(arranged, side)
            )

    current.get().fork((step < product.steps).values, both, lambda: None)
    current.get().commit_copies()


def _prefetch_distance(product: GridProduct) -> int:
    """How many steps the fetches are ahead of the products."""
    return product.stages - 1 - product.lag


@emitted
def fill_pipeline(at: ProductBlock) -> None:
    for step in range(_prefetch_distance(at.product)):
        _fetch(at, tile(step, "int32"))


@emitted
def depth_steps(at: ProductBlock) -> Any:
    return current.get().uniform(at.product.steps.values)


@emitted
def await_panels(at: ProductBlock) -> None:
    """Past this, all threads see the oldest panels, and none reads those that the next fetch replaces."""
    current.get().await_copies(_prefetch_distance(at.product) - 1, at.product.engine == "wgmma")
    current.get().barrier()


@emitted
def fetch_ahead(at: ProductBlock, step: Any) -> None:
    _fetch(at, tile(step, "int32") + _prefetch_distance(at.product))


def result_address(product: GridProduct, row: ThreadTile, column: ThreadTile) -> ThreadTile:
    return shared_start() + (row * (product.columns.lines + RESULT_PADDING) + column) * 4


@emitted
def result_steps(at: ProductBlock) -> Any:
    product = at.product
    vectors = product.rows.lines * product.columns.lines // product.lanes
    steps = tile(vectors // (threads_of(product) * RESULT_ROWS), "int32")
    return current.get().uniform((steps * product.parts.is_second if product.parts else steps).values)


@emitted
def result_place(at: ProductBlock, step: Any) -> Place:
    product = at.product
    threads, per_row = threads_of(product), product.columns.lines // product.lanes
    first = tile(step, "int32") * (threads * RESULT_ROWS) + thread()
    vector = first + down(range(0, threads * RESULT_ROWS, threads))
    row, column = vector // per_row, (vector if per_row > threads else thread()) % per_row * product.lanes
    rows = locate(product.rows.space, at.origins[0] + row.cast(product.indices))
    columns = locate(product.columns.space, at.origins[1] + column.cast(product.indices), product.lanes)
    coordinates = (*at.batch, *rows, *columns)
    assignment = result_address(product, row, column)
    return Place(coordinates, (RESULT_ROWS, product.lanes), validity(coordinates), assignment=assignment)


@emitted
def result_at(place: Place) -> ThreadTile:
    lanes = place.shape[1]
    width = min(lanes, COPY_BYTES // 4)
    return load("shared", place.assignment + along(range(0, 4 * lanes, 4 * width)), "float32", width)
