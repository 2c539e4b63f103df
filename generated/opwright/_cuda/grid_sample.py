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


# column[n, p, q] = int(floor(at[n, p, q, 0]))
# row[n, p, q] = int(floor(at[n, p, q, 1]))
def grid_sample_row_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, AT_2: GridOperand, COLUMN: GridOperand, ROW: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        at = real(read(AT, outer))
        column = int64(floor(at))
        at_2 = real(read(AT_2, outer))
        row = int64(floor(at_2))
        write(COLUMN, outer, column)
        write(ROW, outer, row)

    return kernel


# share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 - abs(at[n, p, q, 0] -
#     floor(at[n, p, q, 0]) - j))
# cell[n, i, j, p, q] = (row[n, p, q] + i) * W + column[n, p, q] + j if 0 <= row[n, p, q] + i < H and 0 <=
#     column[n, p, q] + j < W else -1
def grid_sample_cell_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, I: GridOperand, AT_2: GridOperand, J: GridOperand, ROW: GridOperand,
        COLUMN: GridOperand, SHARE: GridOperand, CELL: GridOperand, H: ThreadTile, W: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        at = real(read(AT, outer))
        i = int64(read(I, outer))
        at_2 = real(read(AT_2, outer))
        j = int64(read(J, outer))
        share = (
            (real(1.0) - absolute(at - floor(at) - real(i)))
            * (real(1.0) - absolute(at_2 - floor(at_2) - real(j)))
        )
        row = int64(read(ROW, outer))
        part = row + i
        column = int64(read(COLUMN, outer))
        part_2 = column + j
        cell_2 = select(
            (int64(0) <= part) & (part < H) & ((int64(0) <= part_2) & (part_2 < W)),
            part * W + column + j,
            int64(-1),
        )
        write(SHARE, outer, share)
        write(CELL, outer, cell_2)

    return kernel


# y[n, c, p, q] = sum(share[n, i, j, p, q] * x[n, c, cell[n, i, j, p, q]] for i in I for j in J if cell[n, i,
#     j, p, q] >= 0)
def grid_sample_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, SHARE: GridOperand, X: GridOperand, Y: GridOperand,
        x_length: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            cell_2 = int64(read(CELL_2, inner))
            part = cell_2 >= int64(0)
            share = real(read(SHARE, inner))
            x = real(read(X, inner, checked(0, inner, cell_2, x_length, part) * x_stride))
            running_y_sum = feed(running_y_sum, inner, select(part, share * x, real(0.0)))
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, y_sum)

    return kernel
