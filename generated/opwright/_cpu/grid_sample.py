# Generated from resize/grid_sample.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GridSample."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    absolute, converter, floor, int64, maximum, minimum, remainder, rint, select,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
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


# cell[n, p, q, d, i] = int(floor(at[n, p, q, d])) + i
# share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_share_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, I, CELL, SHARE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            at = read(AT, outer, real)
            i = read(I, outer, int64)
            cell_2 = int64(floor(at)) + i
            share = real(1.0) - absolute(at - real(cell_2))
            write(CELL, outer, cell_2)
            write(SHARE, outer, share)
        return status()

    return kernel


# y[n, c, p, q] = sum(share[n, p, q, 1, i] * share[n, p, q, 0, j] * x[n, c, cell[n, p, q, 1, i], cell[n, p, q,
#     0, j]] for i in I for j in J if 0 <= cell[n, p, q, 1, i] < H and 0 <= cell[n, p, q, 0, j] < W)
def grid_sample_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, J, CELL_3, SHARE, SHARE_2, CELL_4, CELL_5, X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        cell_length = scalar(1, int64)
        cell_length_2 = scalar(2, int64)
        cell_stride = scalar(3, int64)
        cell_stride_2 = scalar(4, int64)
        W = scalar(5, int64)
        share_stride = scalar(6, int64)
        share_stride_2 = scalar(7, int64)
        share_stride_3 = scalar(8, int64)
        cell_stride_3 = scalar(9, int64)
        x_length = scalar(10, int64)
        cell_stride_4 = scalar(11, int64)
        cell_stride_5 = scalar(12, int64)
        x_length_2 = scalar(13, int64)
        x_stride = scalar(14, int64)
        x_stride_2 = scalar(15, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum):
                cell_2 = read(CELL_2, inner, int64)
                part = (int64(0) <= cell_2) & (cell_2 < H)
                j = read(J, inner, int64)
                cell_3 = read(
                    CELL_3,
                    inner,
                    int64,
                    checked(0, inner, int64(0), cell_length, part) * cell_stride
                    + checked(1, inner, j, cell_length_2, part) * cell_stride_2,
                )
                part_2 = part & ((int64(0) <= cell_3) & (cell_3 < W))
                share = read(
                    SHARE, inner, real, checked(2, inner, int64(1), cell_length, part_2) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(3, inner, int64(0), cell_length, part_2) * share_stride_2
                    + checked(4, inner, j, cell_length_2, part_2) * share_stride_3,
                )
                cell_4 = read(
                    CELL_4, inner, int64, checked(5, inner, int64(1), cell_length, part_2) * cell_stride_3,
                )
                cell_5 = read(
                    CELL_5,
                    inner,
                    int64,
                    checked(7, inner, int64(0), cell_length, part_2) * cell_stride_4
                    + checked(8, inner, j, cell_length_2, part_2) * cell_stride_5,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(6, inner, cell_4, x_length, part_2) * x_stride
                    + checked(9, inner, cell_5, x_length_2, part_2) * x_stride_2,
                )
                feed(running_y_sum, select(part_2, share * share_2 * x, real(0.0)))
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum)
        return status()

    return kernel
