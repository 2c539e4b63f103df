"""The launch of a product: a grid of blocks, each of which is staged, computed and stored."""

import math
from itertools import accumulate

import numpy as np

from ...._dtypes import itemsize
from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.sizes import words
from ...._rounding import round_up
from ...frames.contraction import BLOCKS_HEADER, GRID_AXIS, MOVES_W, MOVES_X, PLACE, BlocksHeader, GridAxis
from ...frames.records import flatten
from .blocking import AxisUnits
from .layout import BlockKernel, BlockLayout

_CYCLES_IN_NANOSECOND = 3.5
_SLACK = 128  # bytes that a vector may reach past a staged block


def launch(layout: BlockLayout, inner: BlockKernel) -> Launch:
    product, grid = layout.product, _grid(layout, inner)
    staged = (layout.x_block, inner.w_block, layout.y_block)
    sections = [inner.frame, *(words(block.frame if block else ()) for block in staged)]
    starts = BLOCKS_HEADER + GRID_AXIS * len(grid) + np.cumsum([0, *map(len, sections[:-1])])
    block_frame, x_frame, w_frame, y_frame = (at if len(each) else 0 for at, each in zip(starts, sections))
    sizes = [8 * (PLACE + 2 * len(grid) + 2), *(block.nbytes + _SLACK if block else 0 for block in staged)]
    sizes += [inner.scratch, 8 * (layout.grid_axes + 64)]
    ends = accumulate(round_up(size, 64) for size in sizes)
    x_block, w_block, y_block, block_scratch, callee_scratch, scratch = ends
    header = BlocksHeader(
        axes=len(grid),
        most_units=layout.blocking.most,
        rows_in_step=layout.rows // layout.extents[layout.split],
        column_axis=layout.column_slot,
        x_first=sum(axis.first * axis.x for axis in product.m_axes) * itemsize(product.x.dtype),
        block_frame=block_frame,
        x_frame=x_frame,
        w_frame=w_frame,
        y_frame=y_frame,
        x_block=x_block,
        w_block=w_block,
        y_block=y_block,
        block_scratch=block_scratch,
        callee_scratch=callee_scratch // 8,
        joined_axis=layout.column_slot if layout.blocking.joins_columns else 0,
    )
    factors, shifts = inner.values.factors, inner.values.shifts
    called = (*(block and block.kernel for block in staged), inner.helper)
    return Launch(
        shared_kernel("product_blocks"),
        np.concatenate([words(flatten(header, *grid)), *sections]),
        (product.x, inner.w, product.epilogue.residual or shifts, factors, shifts),
        (product.y,),
        math.prod(axis.units for axis in grid),
        layout.choice.cycles / _CYCLES_IN_NANOSECOND,
        scratch,
        calls=(inner.kernel, *(kernel or inner.kernel for kernel in called)),
    )


def _grid(layout: BlockLayout, inner: BlockKernel) -> list[GridAxis]:
    product, choice, blocking = layout.product, layout.choice, layout.blocking
    items = [itemsize(view.dtype) for view in (product.x, inner.w, product.y)]
    items += [itemsize(layout.shape.total), itemsize(layout.shape.factor)]

    def entry(cut: AxisUnits, moves: int, *strides: int) -> GridAxis:
        return GridAxis(cut.units, cut.step, cut.extent, moves, *(a * b for a, b in zip(strides, items)))

    grid = []
    for number in range(layout.split, -1, -1):
        axis = product.m_axes[number]
        cut = blocking.lines if number == layout.split else AxisUnits(axis.extent, 1, 1)
        grid.append(entry(cut, MOVES_X, axis.x * axis.stride, 0, axis.y, axis.residual, 0))
    cuts = [blocking.columns, *(AxisUnits(axis.extent, 1, 1) for axis in choice.batches)]
    for cut, channel, w, values in zip(
        cuts, (choice.columns, *choice.batches), inner.w_strides, inner.values.strides
    ):
        # Even where all columns have the same weights, a wider block needs more of them staged.
        moves = (MOVES_X if channel.x else 0) | (MOVES_W if w or channel is choice.columns else 0)
        grid.append(entry(cut, moves, channel.x, w, channel.y, channel.residual, values))
    return grid
