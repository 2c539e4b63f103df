"""The row of a product: a grid of blocks, each of which is staged, computed and stored."""

import math

import numpy as np

from ...._dtypes import itemsize
from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...frames.contraction import GRID, GRID_WORDS, MOVES_W, MOVES_X, PLACE
from .blocking import Cut
from .layout import Inner, Layout

_CYCLES_IN_NANOSECOND = 3.5
_SLACK = 128  # bytes that a vector may reach past a staged block


def row(layout: Layout, inner: Inner) -> Launch:
    product, grid = layout.product, _grid(layout, inner)
    staged = (layout.x_block, inner.w_block, layout.y_block)
    sections = [inner.frame, *(np.array(block.frame if block else (), np.int64) for block in staged)]
    starts = GRID + GRID_WORDS * len(grid) + np.cumsum([0, *map(len, sections[:-1])])
    sizes = [8 * (PLACE + 2 * len(grid) + 2), *(block.nbytes + _SLACK if block else 0 for block in staged)]
    sizes += [inner.scratch, 8 * (layout.grid_axes + 64)]
    places = np.cumsum([-(-size // 64) * 64 for size in sizes]).tolist()
    header = [
        len(grid),
        layout.blocking.most,
        layout.rows // layout.extents[layout.split],
        layout.column_slot,
        sum(axis.first * axis.x for axis in product.positions) * itemsize(product.x.dtype),
        *(start if len(section) else 0 for start, section in zip(starts, sections)),
        *places[:4],
        places[4] // 8,
        layout.column_slot * layout.blocking.joins_columns,
    ]
    factors, shifts = inner.values.factors, inner.values.shifts
    called = (*(block and block.kernel for block in staged), inner.helper)
    return Launch(
        shared_kernel("product_blocks"),
        np.concatenate([np.array(header, np.int64), np.array(grid, np.int64).ravel(), *sections]),
        (product.x, inner.w, product.finish.residual or shifts, factors, shifts),
        (product.y,),
        math.prod(axis[0] for axis in grid),
        layout.choice.cycles / _CYCLES_IN_NANOSECOND,
        places[-1],
        calls=(inner.kernel, *(kernel or inner.kernel for kernel in called)),
    )


def _grid(layout: Layout, inner: Inner) -> list[list[int]]:
    product, choice, blocking = layout.product, layout.choice, layout.blocking
    items = [itemsize(view.dtype) for view in (product.x, inner.w, product.y)]
    items += [itemsize(layout.shape.total), itemsize(layout.shape.factor)]

    def entry(cut: Cut, moves: int, *strides: int) -> list[int]:
        return [cut.units, cut.step, cut.extent, moves, *(a * b for a, b in zip(strides, items))]

    grid = []
    for number in range(layout.split, -1, -1):
        axis = product.positions[number]
        cut = blocking.lines if number == layout.split else Cut(axis.extent, 1, 1)
        grid.append(entry(cut, MOVES_X, axis.x * axis.stride, 0, axis.y, axis.residual, 0))
    cuts = [blocking.columns, *(Cut(axis.extent, 1, 1) for axis in choice.batches)]
    for cut, channel, w, values in zip(
        cuts, (choice.columns, *choice.batches), inner.w_strides, inner.values.strides
    ):
        moves = (MOVES_X if channel.x else 0) | (MOVES_W if w else 0)
        grid.append(entry(cut, moves, channel.x, w, channel.y, channel.residual, values))
    return grid
