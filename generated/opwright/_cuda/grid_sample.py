# Generated from resize/grid_sample.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GridSample."""

from typing import Any

from opwright_runtime._cuda.emit.functions import (
    absolute, converter, floor, int64, maximum, minimum, remainder, rint, select,
)
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# size[d] = W if d == 0 else H
def grid_sample_size_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, D: GridOperand, SIZE: GridOperand, W: ThreadTile, H: ThreadTile) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        size = select(d == int64(0), W, H)
        write(SIZE, outer, size)

    return kernel


# given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode == "reflection" else grid[n, p,
#     q, d]
def grid_sample_given_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [padding_mode_is_reflection] = variant.flags

    def kernel(nest: GridNest, GRID: GridOperand, GIVEN: GridOperand) -> None:
        outer = outer_place(nest)
        grid = real(read(GRID, outer))
        given = (
            real(1.0) - absolute(remainder(grid + real(1.0), real(4.0)) - real(2.0))
            if padding_mode_is_reflection
            else grid
        )
        write(GIVEN, outer, given)

    return kernel


# free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) + size[d] - 1) / 2
# held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros" else clip(free[n, p,
#     q, d], 0, size[d] - 1)
# at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
def grid_sample_at_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [align_corners, padding_mode_is_zeros, mode_is_linear] = variant.flags

    def kernel(nest: GridNest, GIVEN: GridOperand, SIZE: GridOperand, AT: GridOperand) -> None:
        outer = outer_place(nest)
        given = real(read(GIVEN, outer))
        size = int64(read(SIZE, outer))
        part = size - int64(1)
        free = (given * real(part if align_corners else size) + real(size) - real(1.0)) / real(2.0)
        held = (
            minimum(maximum(free, real(-2.0)), real(size + int64(1)))
            if padding_mode_is_zeros
            else minimum(maximum(free, real(0.0)), real(part))
        )
        at = held if mode_is_linear else rint(held)
        write(AT, outer, at)

    return kernel


# cell[n, p, q, d, i] = int(floor(at[n, p, q, d])) + i
# share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_share_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, I: GridOperand, CELL: GridOperand, SHARE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        at = real(read(AT, outer))
        i = int64(read(I, outer))
        cell_2 = int64(floor(at)) + i
        share = real(1.0) - absolute(at - real(cell_2))
        write(CELL, outer, cell_2)
        write(SHARE, outer, share)

    return kernel


# y[n, c, p, q] = sum(share[n, p, q, 1, i] * share[n, p, q, 0, j] * x[n, c, cell[n, p, q, 1, i], cell[n, p, q,
#     0, j]] for i in I for j in J if 0 <= cell[n, p, q, 1, i] < H and 0 <= cell[n, p, q, 0, j] < W)
def grid_sample_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, J: GridOperand, CELL_3: GridOperand, SHARE: GridOperand,
        SHARE_2: GridOperand, CELL_4: GridOperand, CELL_5: GridOperand, X: GridOperand, Y: GridOperand,
        H: ThreadTile, cell_length: ThreadTile, cell_length_2: ThreadTile, cell_stride: ThreadTile,
        cell_stride_2: ThreadTile, W: ThreadTile, share_stride: ThreadTile, share_stride_2: ThreadTile,
        share_stride_3: ThreadTile, cell_stride_3: ThreadTile, x_length: ThreadTile,
        cell_stride_4: ThreadTile, cell_stride_5: ThreadTile, x_length_2: ThreadTile, x_stride: ThreadTile,
        x_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            cell_2 = int64(read(CELL_2, inner))
            part = (int64(0) <= cell_2) & (cell_2 < H)
            j = int64(read(J, inner))
            cell_3 = int64(
                read(
                    CELL_3,
                    inner,
                    checked(0, inner, int64(0), cell_length, part) * cell_stride
                    + checked(1, inner, j, cell_length_2, part) * cell_stride_2,
                ),
            )
            part_2 = part & ((int64(0) <= cell_3) & (cell_3 < W))
            share = real(read(SHARE, inner, checked(2, inner, int64(1), cell_length, part_2) * share_stride))
            share_2 = real(
                read(
                    SHARE_2,
                    inner,
                    checked(3, inner, int64(0), cell_length, part_2) * share_stride_2
                    + checked(4, inner, j, cell_length_2, part_2) * share_stride_3,
                ),
            )
            cell_4 = int64(
                read(CELL_4, inner, checked(5, inner, int64(1), cell_length, part_2) * cell_stride_3),
            )
            cell_5 = int64(
                read(
                    CELL_5,
                    inner,
                    checked(7, inner, int64(0), cell_length, part_2) * cell_stride_4
                    + checked(8, inner, j, cell_length_2, part_2) * cell_stride_5,
                ),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(6, inner, cell_4, x_length, part_2) * x_stride
                    + checked(9, inner, cell_5, x_length_2, part_2) * x_stride_2,
                ),
            )
            running_y_sum = feed(running_y_sum, inner, select(part_2, share * share_2 * x, real(0.0)))
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, y_sum)

    return kernel
