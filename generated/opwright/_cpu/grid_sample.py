# Generated from resize/grid_sample.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GridSample."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    absolute, converter, floor, int64, maximum, minimum, remainder, rint, select,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# size[d] = W if d == 0 else H
def grid_sample_size_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, SIZE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        W = scalar(0, int64)
        H = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            size = select(d == int64(0), W, H)
            write(SIZE, outer, size)
        return status()

    return kernel


# given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode == "reflection" else grid[n, p,
#     q, d]
def grid_sample_given_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GRID, GIVEN] = operands(variant)
    [real] = map(converter, variant.types)
    [padding_mode_is_reflection] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            grid = read(GRID, outer, real)
            given = (
                real(1.0) - absolute(remainder(grid + real(1.0), real(4.0)) - real(2.0))
                if padding_mode_is_reflection
                else grid
            )
            write(GIVEN, outer, given)
        return status()

    return kernel


# free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) + size[d] - 1) / 2
# held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros" else clip(free[n, p,
#     q, d], 0, size[d] - 1)
# at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
def grid_sample_at_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GIVEN, SIZE, AT] = operands(variant)
    [real] = map(converter, variant.types)
    [align_corners, padding_mode_is_zeros, mode_is_linear] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            given = read(GIVEN, outer, real)
            size = read(SIZE, outer, int64)
            part = size - int64(1)
            free = (given * real(part if align_corners else size) + real(size) - real(1.0)) / real(2.0)
            held = (
                minimum(maximum(free, real(-2.0)), real(size + int64(1)))
                if padding_mode_is_zeros
                else minimum(maximum(free, real(0.0)), real(part))
            )
            at = held if mode_is_linear else rint(held)
            write(AT, outer, at)
        return status()

    return kernel


# column[n, p, q] = int(floor(at[n, p, q, 0]))
# row[n, p, q] = int(floor(at[n, p, q, 1]))
def grid_sample_row_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, AT_2, COLUMN, ROW] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            at = read(AT, outer, real)
            column = int64(floor(at))
            at_2 = read(AT_2, outer, real)
            row = int64(floor(at_2))
            write(COLUMN, outer, column)
            write(ROW, outer, row)
        return status()

    return kernel


# share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 - abs(at[n, p, q, 0] -
#     floor(at[n, p, q, 0]) - j))
# cell[n, i, j, p, q] = (row[n, p, q] + i) * W + column[n, p, q] + j if 0 <= row[n, p, q] + i < H and 0 <=
#     column[n, p, q] + j < W else -1
def grid_sample_cell_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, I, AT_2, J, ROW, COLUMN, SHARE, CELL] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        W = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            at = read(AT, outer, real)
            i = read(I, outer, int64)
            at_2 = read(AT_2, outer, real)
            j = read(J, outer, int64)
            share = (
                (real(1.0) - absolute(at - floor(at) - real(i)))
                * (real(1.0) - absolute(at_2 - floor(at_2) - real(j)))
            )
            row = read(ROW, outer, int64)
            part = row + i
            column = read(COLUMN, outer, int64)
            part_2 = column + j
            cell_2 = select(
                (int64(0) <= part) & (part < H) & ((int64(0) <= part_2) & (part_2 < W)),
                part * W + column + j,
                int64(-1),
            )
            write(SHARE, outer, share)
            write(CELL, outer, cell_2)
        return status()

    return kernel


# y[n, c, p, q] = sum(share[n, i, j, p, q] * x[n, c, cell[n, i, j, p, q]] for i in I for j in J if cell[n, i,
#     j, p, q] >= 0)
def grid_sample_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, SHARE, X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum):
                fetch_looked_up(X, CELL_2, x_stride)
                cell_2 = read(CELL_2, inner, int64)
                part = cell_2 >= int64(0)
                share = read(SHARE, inner, real)
                x = read(X, inner, real, checked(0, inner, cell_2, x_length, part) * x_stride)
                feed(running_y_sum, select(part, share * x, real(0.0)))
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum)
        return status()

    return kernel
