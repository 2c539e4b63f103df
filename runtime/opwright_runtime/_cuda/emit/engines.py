"""Products of two panels: by fused multiply-adds, by a warp's tensor core, or by a warpgroup's."""

from collections.abc import Sequence
from typing import Any

from ..frames.records import (
    COPY_BYTES,
    DEPTH_STEP,
    MOST_PRODUCT_PARTS,
    PANEL_ROW_BYTES,
    WARP,
    GridProduct,
    Panel,
)
from .machine import current, emitted
from .panels import (
    Multiplied,
    ProductBlock,
    panel_offset,
    panel_starts,
    result_address,
    step_depth,
    threads_of,
)
from .tiles import (
    ThreadTile,
    along,
    block,
    concatenate,
    down,
    first_in_warp,
    fma,
    load,
    shared_start,
    store,
    thread,
    tile,
)

_PERMUTED_BITS = PANEL_ROW_BYTES - COPY_BYTES
_FMA_THREADS = (4, 8)  # a warp's threads, down and across
_SWIZZLE_128 = 1 << 62


# Where its panels start, one for each step of the depth. The left one may be in registers instead: a row of
# four words for each DEPTH_STEP.
Factor = Sequence[ThreadTile] | ThreadTile


def _within(product: Multiplied, factor: Factor, depth: int) -> tuple[ThreadTile, int]:
    """The panel that holds this depth, and the place in it."""
    assert not isinstance(factor, ThreadTile)
    return factor[depth // step_depth(product)], depth % step_depth(product)


def _panel(product: Multiplied, side: int) -> Panel:
    return product.columns if side else product.rows


def _lines_per_warp(panel: Panel) -> int:
    return panel.lines // panel.warps


def _warp_origin(product: Multiplied, side: int) -> ThreadTile:
    warp = thread() // WARP
    number = warp % product.columns.warps if side else warp // product.columns.warps
    return number * _lines_per_warp(_panel(product, side))


def _addresses(
    product: Multiplied,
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


def _fma_lines(product: Multiplied, side: int) -> tuple[ThreadTile, list[int]]:
    """A thread's first line and the distances to all its lines, chosen so that no two loads share a bank."""
    panel, threads = _panel(product, side), _FMA_THREADS[side]
    # Shared memory serves twice as many threads at once where pairs of neighbours read the same vector.
    number = thread() // 2 % 8 if side else thread() % 2 + thread() // 16 % 2 * 2
    run = 1 if panel.along_depth else 4
    distances = [first + n for first in range(0, _lines_per_warp(panel), threads * run) for n in range(run)]
    return _warp_origin(product, side) + number * run, distances


def _fma_factor(product: Multiplied, side: int, start: ThreadTile, depth: int) -> ThreadTile:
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


def _by_fma(product: Multiplied, factors: Sequence[Factor], depths: int, total: ThreadTile) -> ThreadTile:
    for depth in range(0, depths, 4):
        left, right = (_fma_factor(product, side, *_within(product, factors[side], depth)) for side in (0, 1))
        for n in range(4):
            total = fma(left[:, n : n + 1], right[:, n : n + 1].transposed(), total)
    return total


def _fragments(product: Multiplied, side: int, start: ThreadTile, depth: int) -> ThreadTile:
    """For each 16 lines, four 8x8 matrices: the two halves of the lines, at this depth and 8 further."""
    panel, lane = _panel(product, side), thread() % WARP
    line, deeper = _warp_origin(product, side) + lane // 8 % 2 * 8, lane // 16 * 8
    own = (line + lane % 8, deeper) if panel.along_depth else (line, deeper + lane % 8)
    addresses = _addresses(
        product, side, start, own, [(n, depth) for n in range(0, _lines_per_warp(panel), 16)]
    )
    return ThreadTile("int32", current.get().load_matrices(addresses.values, not panel.along_depth))


def _by_mma(product: Multiplied, factors: Sequence[Factor], depths: int, total: ThreadTile) -> ThreadTile:
    def piece(row: int, column: int, left: ThreadTile, right: ThreadTile) -> ThreadTile:
        before = total[2 * row : 2 * row + 2, 2 * column : 2 * column + 2]
        pair = left[row : row + 1, :], right[column // 2 : column // 2 + 1, column % 2 :: 2]
        values = current.get().multiply_warp(product.kind, before.values, *(each.values for each in pair))
        return ThreadTile("float32", values)

    rows, columns = (range(count // 2) for count in total.shape)
    for step, depth in enumerate(range(0, depths, DEPTH_STEP)):
        left, right = (
            factor[step : step + 1, :]
            if isinstance(factor, ThreadTile)
            else _fragments(product, side, *_within(product, factor, depth))
            for side, factor in enumerate(factors)
        )
        total = concatenate(
            [concatenate([piece(row, column, left, right) for column in columns], 1) for row in rows], 0
        )
    return total


def _descriptors(product: Multiplied, side: int, factor: Factor, depths: int) -> ThreadTile:
    """PTX's matrix descriptors, one for each DEPTH_STEP. Only their addresses differ."""
    panel, span = _panel(product, side), step_depth(product)
    next_lines, next_rows = span * PANEL_ROW_BYTES, 8 * PANEL_ROW_BYTES
    first = (shared_start() & 0x3FFFF) >> 4 | (1 if panel.along_depth else next_lines >> 4) << 16
    if side == 0:
        first = first + first_in_warp(thread() // (4 * WARP)) * (64 * PANEL_ROW_BYTES >> 4)
    places = (_within(product, factor, depth) for depth in range(0, depths, DEPTH_STEP))
    offsets = [start - shared_start() + panel_offset(product, panel, 0, depth) for start, depth in places]
    words: ThreadTile = (first + (concatenate(offsets, 0) >> 4)).cast("uint32").cast("int64")
    return words | _SWIZZLE_128 | next_rows >> 4 << 32


def _by_wgmma(
    product: Multiplied, factors: Sequence[Factor], depths: int, total: ThreadTile, adds: bool
) -> ThreadTile:
    left, right = (
        (factor if isinstance(factor, ThreadTile) else _descriptors(product, side, factor, depths)).values
        for side, factor in enumerate(factors)
    )
    transposed = [not panel.along_depth for panel in (product.rows, product.columns)]
    return ThreadTile(
        "float32", current.get().multiply_warpgroup(product.kind, total.values, left, right, transposed, adds)
    )


def zeros(product: Multiplied) -> ThreadTile:
    rows, columns, _ = thread_outputs(product)
    return tile(0, "float32").broadcast((rows.shape[0], columns.shape[1]))


def start_product(
    product: Multiplied, factors: Sequence[Factor], depths: int, total: ThreadTile | None = None
) -> ThreadTile:
    """The totals plus the product of so many depths. Only `await_totals` may take the result."""
    before = zeros(product) if total is None else total
    if product.engine == "wgmma":
        return _by_wgmma(product, factors, depths, before, total is not None)
    return (_by_fma if product.engine == "fma" else _by_mma)(product, factors, depths, before)


def thread_outputs(product: Multiplied) -> tuple[ThreadTile, ThreadTile, int]:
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


def row_sharers(product: Multiplied) -> tuple[int, int]:
    """How far apart the threads that hold one row are, and how many they are."""
    return (2, _FMA_THREADS[1]) if product.engine == "fma" else (1, 4)


def await_totals(product: Multiplied, total: ThreadTile, pending: int = 0) -> ThreadTile:
    if product.engine != "wgmma":
        return total
    return ThreadTile(total.dtype, current.get().await_warpgroup(total.values, pending))


@emitted
def zero_totals(at: ProductBlock) -> ThreadTile:
    # If the assembler saw constants, it would set them again after the loop, and not overlap the products.
    return await_totals(at.product, zeros(at.product))


@emitted
def multiply_panels(at: ProductBlock, step: Any, total: ThreadTile) -> ThreadTile:
    product = at.product
    factors = [[start] for start in panel_starts(product, step)]
    return await_totals(product, start_product(product, factors, step_depth(product), total), product.lag)


def _over_parts(product: GridProduct, total: ThreadTile) -> ThreadTile:
    """The first launch leaves its totals. In the second they are zeros, to which those are added."""
    parts, (rows, lanes), threads = product.parts, total.shape, threads_of(product)
    assert parts is not None
    vectors = down(range(0, rows * lanes // 4, lanes // 4)) + along(range(lanes // 4))
    own, block_bytes = (vectors * threads + thread()) * COPY_BYTES, rows * lanes * threads * 4

    def addresses(number: ThreadTile) -> ThreadTile:
        first: ThreadTile = parts.partials + (number * block_bytes + own).cast("int64")
        return first

    store("global", addresses(block()), total, parts.is_second == 0)
    for part in range(MOST_PRODUCT_PARTS):
        is_there = (parts.is_second != 0) & (parts.count > part)
        total = total + load("input", addresses(parts.blocks * part + block()), "float32", 4, is_there)
    return total


@emitted
def share_totals(at: ProductBlock, total: ThreadTile) -> None:
    """Put the block's result where the panels were, so that any thread can finish any part of it."""
    machine, total = current.get(), await_totals(at.product, total)
    if at.product.parts:
        total = _over_parts(at.product, total)
    rows, columns, width = thread_outputs(at.product)
    machine.barrier()
    store("shared", result_address(at.product, rows, columns[:, ::width]), total)
    machine.barrier()
