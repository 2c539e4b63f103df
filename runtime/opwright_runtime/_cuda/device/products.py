"""A block's share of a contraction: fetching panels of both factors, and handing out the sums.

Panels of float32 lie in shared memory depth by depth. Panels of float16 are made of 64x64 squares whose
rows of 128 bytes are swizzled in pieces of 16, which both kinds of tensor core read without conflicts.
"""

from typing import Any

from ..launch import INDEX
from ..records import Operand, Panel, Product
from .places import Place, addresses, barrier, read, register, shared_memory, unravelled, with_derived
from .primitives import minimum
from .tile import DTYPES, Tile, constant, counting, current, plain, select, tile

PADDING = 4  # floats after each line of a float32 panel or of the sums, which spread the banks


def _origin(product: Product) -> tuple[list[Tile], Tile, Tile]:
    """The block's batch coordinates, first row and first column."""
    batch, band, column, row = unravelled(register("ctaid").cast(product.index), product.blocks)
    row += band * product.band
    return unravelled(batch, product.batch), row * product.rows.lines, column * product.columns.lines


def panel_offset(product: Product, panel: Panel, line: Tile, depth: Any) -> Tile:
    """Bytes from the start of a stage."""
    depth = tile(depth, INDEX)
    if product.engine == "fma":
        return (depth * (panel.lines + PADDING) + line) * 4 + panel.offset
    if panel.along_depth:
        return line * 128 + (((depth >> 3) ^ (line & 7)) << 4) + panel.offset
    return (line >> 6) * 8192 + depth * 128 + ((((line >> 3) ^ depth) & 7) << 4) + panel.offset


def stage_address(product: Product, step: Any) -> Tile:
    return shared_memory() + tile(step, INDEX) % product.stages * product.stage_bytes


def _fetch_panel(product: Product, panel: Panel, factor: Operand, first_line: Tile, step: Any) -> None:
    index, thread = product.index, register("tid")
    along, other = (
        (product.step_depth, panel.lines) if panel.along_depth else (panel.lines, product.step_depth)
    )
    abreast = along // panel.width
    rounds = max(1, abreast // product.threads)
    fast = (thread % abreast + counting(rounds, product.threads)) * panel.width
    apart = max(1, product.threads // abreast)
    for start in range(rounds):
        slow = thread // abreast + counting(other // apart, apart)
        line, depth = (slow, fast.row(start)) if panel.along_depth else (fast.row(start), slow)

        piece = tile(step, index) * (product.step_depth // product.grain)
        if product.grain < product.step_depth:
            piece += (depth // product.grain).cast(index)
        *depths, last = unravelled(piece, product.depth)
        last = last * product.grain + (depth % product.grain).cast(index)
        position = first_line + line.cast(index)
        lines = unravelled(position, panel.space)

        known: list[Any] = _origin(product)[0]
        for side in (product.rows, product.columns):
            known += lines if side is panel else [None] * len(side.space.extents)
        valid = (position < panel.space.size) & (piece < product.depth.size) & (last < product.last_depth)
        coordinates, valid = with_derived([*known, *depths, last], product.derived, valid)

        item = DTYPES[factor.kind].itemsize
        used = constant(panel.width, index)
        if panel.length is not None:
            used = minimum(panel.length - (last if panel.along_depth else lines[-1]), used)
            valid &= used > 0
        sources = addresses(factor, Place(index, coordinates, valid, valid))
        targets = stage_address(product, step) + panel_offset(product, panel, line, depth)
        counts = select(valid, used.cast(INDEX) * item, 0)
        current.machine.copy_async(targets.cells, sources.cells, panel.width * item, counts.cells)


def fetch(product: Product, left: Operand, right: Operand, step: Any) -> None:
    """Starts copying a step's panels into its stage. What lies outside a factor becomes 0."""
    _, row, column = _origin(product)
    _fetch_panel(product, product.rows, left, row, step)
    _fetch_panel(product, product.columns, right, column, step)
    current.machine.commit_copies()


def lead(product: Product) -> int:
    """How many steps the fetches run ahead of the products."""
    return product.stages - 1 - product.lag


def depth_steps(product: Product) -> Any:
    return plain(product.steps)


def await_panels(product: Product) -> None:
    current.machine.await_copies(lead(product) - 1, product.engine == "wgmma")
    barrier()


def sum_address(product: Product, row: Tile, column: Tile) -> Tile:
    return shared_memory() + (row * (product.columns.lines + PADDING) + column) * 4


def _result_rows(product: Product) -> int:
    return 2 if product.lanes > 1 else 4


def result_steps(product: Product) -> int:
    return (
        product.rows.lines
        * product.columns.lines
        // (product.threads * product.lanes * _result_rows(product))
    )


def _result_cell(product: Product, step: Any) -> tuple[Tile, Tile]:
    thread, abreast, rows = register("tid"), product.columns.lines // product.lanes, _result_rows(product)
    across = min(abreast, product.threads)
    step, rounds = tile(step, INDEX), abreast // across
    row = (step // rounds * rows + counting(rows)) * (product.threads // across) + thread // across
    return row, (step % rounds * across + thread % across) * product.lanes


def result_place(product: Product, step: Any) -> Place:
    """The sums are dealt out afresh, along the result's rows, so that its accesses are whole vectors."""
    known, *origin = _origin(product)
    valid = constant(True, "bool")
    for panel, first, cell in zip((product.rows, product.columns), origin, _result_cell(product, step)):
        position = first + cell.cast(product.index)
        known += unravelled(position, panel.space)
        valid &= position < panel.space.size
    return Place(product.index, tuple(known), valid, valid)


def result_sums(product: Product, step: Any) -> Tile:
    width = min(product.lanes, 4)
    starts = constant(list(range(0, 4 * product.lanes, 4 * width)), INDEX)
    return read("shared", "float32", sum_address(product, *_result_cell(product, step)) + starts, width)
