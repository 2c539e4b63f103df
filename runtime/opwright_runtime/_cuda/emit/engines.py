"""Products of two panels: by fused multiply-adds, by a warp's tensor core, or by a warpgroup's."""

from collections.abc import Sequence
from typing import Any

from ..frames.records import COPY_BYTES, PANEL_ROW_BYTES, WARP, GridProduct, Panel
from .machine import current, emitted
from .panels import ProductBlock, panel_offset, panel_starts, result_address, step_depth
from .tiles import ThreadTile, along, concatenate, down, fma, load, store, thread, tile

_PERMUTED_BITS = PANEL_ROW_BYTES - COPY_BYTES
_FMA_THREADS = (4, 8)  # a warp's threads, down and across
_SWIZZLE_128 = 1 << 62


def _panel(product: GridProduct, side: int) -> Panel:
    return product.columns if side else product.rows


def _lines_per_warp(panel: Panel) -> int:
    return panel.lines // panel.warps


def _warp_origin(product: GridProduct, side: int) -> ThreadTile:
    warp = thread() // WARP
    number = warp % product.columns.warps if side else warp // product.columns.warps
    return number * _lines_per_warp(_panel(product, side))


def _addresses(
    product: GridProduct,
    side: int,
    start: ThreadTile,
    own: tuple[Any, Any],
    others: Sequence[tuple[int, int]],
) -> ThreadTile:
    """A row for each (line, depth) in `others`, added to the thread's own, with which it shares no bits."""
    panel = _panel(product, side)
    base = panel_offset(product, panel, *own)
    moves = [panel_offset(product, panel, *other) for other in others]
    permuted = base ^ down(move & _PERMUTED_BITS for move in moves)
    addresses: ThreadTile = start + permuted + down(move & ~_PERMUTED_BITS for move in moves)
    return addresses


def _fma_lines(product: GridProduct, side: int) -> tuple[ThreadTile, list[int]]:
    """A thread's first line and the distances to all its lines, chosen so that no two loads share a bank."""
    panel, threads = _panel(product, side), _FMA_THREADS[side]
    # Shared memory serves twice as many threads at once where pairs of neighbours read the same vector.
    number = thread() // 2 % 8 if side else thread() % 2 + thread() // 16 % 2 * 2
    run = 1 if panel.along_depth else 4
    distances = [first + n for first in range(0, _lines_per_warp(panel), threads * run) for n in range(run)]
    return _warp_origin(product, side) + number * run, distances


def _fma_factor(product: GridProduct, side: int, start: ThreadTile, depth: int) -> ThreadTile:
    """A thread's lines, by four depths."""
    first, distances = _fma_lines(product, side)

    def vectors(lines: Sequence[int], depths: Sequence[int]) -> ThreadTile:
        others = [(line, each) for line in lines for each in depths]
        return load(
            "shared", _addresses(product, side, start, (first, tile(0, "int32")), others), "float32", 4
        )

    if _panel(product, side).along_depth:
        return vectors(distances, [depth])
    return concatenate([vectors([line], range(depth, depth + 4)).transposed() for line in distances[::4]], 0)


def _by_fma(product: GridProduct, starts: Sequence[ThreadTile], total: ThreadTile) -> ThreadTile:
    for depth in range(0, step_depth(product), 4):
        left, right = (_fma_factor(product, side, starts[side], depth) for side in (0, 1))
        for n in range(4):
            total = fma(left[:, n : n + 1], right[:, n : n + 1].transposed(), total)
    return total


def _fragments(product: GridProduct, side: int, start: ThreadTile, depth: int) -> ThreadTile:
    """For each 16 lines, four 8x8 matrices: the two halves of the lines, at this depth and 8 further."""
    panel, lane = _panel(product, side), thread() % WARP
    line, deeper = _warp_origin(product, side) + lane // 8 % 2 * 8, lane // 16 * 8
    own = (line + lane % 8, deeper) if panel.along_depth else (line, deeper + lane % 8)
    addresses = _addresses(
        product, side, start, own, [(n, depth) for n in range(0, _lines_per_warp(panel), 16)]
    )
    return ThreadTile("int32", current.get().load_matrices(addresses.values, not panel.along_depth))


def _by_mma(product: GridProduct, starts: Sequence[ThreadTile], total: ThreadTile) -> ThreadTile:
    def piece(row: int, column: int, left: ThreadTile, right: ThreadTile) -> ThreadTile:
        before = total[2 * row : 2 * row + 2, 2 * column : 2 * column + 2]
        factors = left[row : row + 1, :], right[column // 2 : column // 2 + 1, column % 2 :: 2]
        return ThreadTile("float32", current.get().multiply_warp(before.values, *(f.values for f in factors)))

    rows, columns = (range(count // 2) for count in total.shape)
    for depth in range(0, step_depth(product), 16):
        left, right = (_fragments(product, side, starts[side], depth) for side in (0, 1))
        total = concatenate(
            [concatenate([piece(row, column, left, right) for column in columns], 1) for row in rows], 0
        )
    return total


def _descriptors(product: GridProduct, side: int, start: ThreadTile) -> ThreadTile:
    """PTX's matrix descriptors of a panel, one for each 16 of the depth."""
    panel, span = _panel(product, side), step_depth(product)
    if side == 0:
        start = start + thread() // (4 * WARP) * (64 * PANEL_ROW_BYTES)
    next_lines, next_rows = span * PANEL_ROW_BYTES, 8 * PANEL_ROW_BYTES
    fields = _SWIZZLE_128 | next_rows >> 4 << 32 | (1 if panel.along_depth else next_lines >> 4) << 16
    moves = (panel_offset(product, panel, 0, depth) >> 4 for depth in range(0, span, 16))
    return ((start & 0x3FFFF) >> 4).cast("int64") + down((fields + move for move in moves), "int64")


def _by_wgmma(product: GridProduct, starts: Sequence[ThreadTile], total: ThreadTile) -> ThreadTile:
    left, right = (_descriptors(product, side, starts[side]).values for side in (0, 1))
    transposed = [not panel.along_depth for panel in (product.rows, product.columns)]
    return ThreadTile(
        "float32", current.get().multiply_warpgroup(total.values, left, right, transposed, product.lag)
    )


def _thread_outputs(product: GridProduct) -> tuple[ThreadTile, ThreadTile, int]:
    """The rows and the columns of a thread's totals, and how many of those columns are neighbours."""
    if product.engine == "fma":
        (row, rows), (column, columns) = _fma_lines(product, 0), _fma_lines(product, 1)
        return row + down(rows), column + along(columns), 1 if product.columns.along_depth else 4
    lane, pairs = thread() % WARP, range(0, _lines_per_warp(product.columns), 8)
    row = _warp_origin(product, 0) + lane // 4 + down(range(0, _lines_per_warp(product.rows), 8))
    return (
        row,
        _warp_origin(product, 1) + lane % 4 * 2 + along(first + n for first in pairs for n in (0, 1)),
        2,
    )


def _await_totals(product: GridProduct, total: ThreadTile) -> ThreadTile:
    is_running = product.engine == "wgmma"
    return ThreadTile(total.dtype, current.get().await_warpgroup(total.values)) if is_running else total


@emitted
def zero_totals(at: ProductBlock) -> ThreadTile:
    rows, columns, _ = _thread_outputs(at.product)
    # If the assembler saw constants, it would set them again after the loop, and not overlap the products.
    return _await_totals(at.product, tile(0, "float32").broadcast((rows.shape[0], columns.shape[1])))


@emitted
def multiply_panels(at: ProductBlock, step: Any, total: ThreadTile) -> ThreadTile:
    engine = {"fma": _by_fma, "mma": _by_mma, "wgmma": _by_wgmma}[at.product.engine]
    return engine(at.product, panel_starts(at.product, step), total)


@emitted
def share_totals(at: ProductBlock, total: ThreadTile) -> None:
    """Put the block's result where the panels were, so that any thread can finish any part of it."""
    machine, total = current.get(), _await_totals(at.product, total)
    rows, columns, width = _thread_outputs(at.product)
    machine.barrier()
    store("shared", result_address(at.product, rows, columns[:, ::width]), total)
    machine.barrier()
