# Generated from resize/grid_sample.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GridSampleBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    absolute, converter, floor, int64, maximum, minimum, remainder, rint, select,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# size[d] = W if d == 0 else H
def grid_sample_backward_size_nest(variant: Variant) -> Any:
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
def grid_sample_backward_given_nest(variant: Variant) -> Any:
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
def grid_sample_backward_at_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GIVEN, SIZE, FREE, AT] = operands(variant)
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
            write(FREE, outer, free)
            write(AT, outer, at)
        return status()

    return kernel


# column[n, p, q] = int(floor(at[n, p, q, 0]))
# row[n, p, q] = int(floor(at[n, p, q, 1]))
def grid_sample_backward_row_nest(variant: Variant) -> Any:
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
# the gradient through share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 -
#     abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
def grid_sample_backward_share_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, I, AT_2, J, ROW, COLUMN, Y_GRAD, X, SHARE, CELL, SHARE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_share_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        W = scalar(1, int64)
        x_length = scalar(2, int64)
        x_stride = scalar(3, int64)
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
            part_3 = cell_2 >= int64(0)
            part_4 = checked(0, outer, cell_2, x_length, part_3) * x_stride
            for inner in inner_steps(running_share_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real, part_4)
                feed(running_share_grad_sum, select(part_3, y_grad * x, real(0.0)))
            if save_partial_results(nest):
                continue
            share_grad_sum = outcome(running_share_grad_sum)
            write(SHARE, outer, share)
            write(CELL, outer, cell_2)
            write(SHARE_GRAD_SUM, outer, share_grad_sum)
        return status()

    return kernel


# the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
# the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros"
#     else clip(free[n, p, q, d], 0, size[d] - 1)
# the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) +
#     size[d] - 1) / 2
def grid_sample_backward_given_grad_terms_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, SHARE_GRAD_SUM, AT, I, AT_2, J, SIZE, FREE, GIVEN, GIVEN_GRAD_TERMS] = operands(variant)
    [real] = map(converter, variant.types)
    [mode_is_linear, align_corners, padding_mode_is_zeros] = variant.flags
    running_at_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            part = d == int64(1)
            at = read(AT, outer, real)
            part_3 = at - floor(at)
            at_2 = read(AT_2, outer, real)
            part_5 = at_2 - floor(at_2)
            part_8 = d == int64(0)
            size = read(SIZE, outer, int64)
            part_10 = real(size + int64(1))
            free = read(FREE, outer, real)
            part_11 = maximum(free, real(-2.0))
            given = read(GIVEN, outer, real)
            part_12 = ((real(1.0) if align_corners else real(1.0)) * given + real(1.0)) / real(2.0)
            part_13 = part_12 < real(0.0)
            part_14 = (free > real(-2.0)) | (free == real(-2.0)) & part_13
            part_15 = size - int64(1)
            part_15_as_real = real(part_15)
            part_16 = maximum(free, real(0.0))
            part_17 = (free > real(0.0)) | (free == real(0.0)) & part_13
            for inner in inner_steps(running_at_grad_sum):
                share_grad_sum = read(SHARE_GRAD_SUM, inner, real)
                part_2 = share_grad_sum != real(0.0)
                i = read(I, inner, int64)
                part_4 = part_3 - real(i)
                j = read(J, inner, int64)
                part_6 = part_5 - real(j)
                part_7 = share_grad_sum * (real(1.0) - absolute(part_6))
                part_9 = share_grad_sum * (real(1.0) - absolute(part_4))
                feed(
                    running_at_grad_sum,
                    select(
                        part,
                        select(part_2, select(part_4 > real(0.0), -part_7, part_7), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        part_8,
                        select(part_2, select(part_6 > real(0.0), -part_9, part_9), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            at_grad_sum = outcome(running_at_grad_sum)
            held_grad = select(
                at_grad_sum != real(0.0), at_grad_sum if mode_is_linear else real(0.0), real(0.0),
            )
            free_grad = select(
                held_grad != real(0.0),
                (
                    select(
                        (part_10 > part_11)
                        | (part_10 == part_11)
                        & (real(1.0) - select(part_14, part_12, real(0.0)) < real(0.0)),
                        select(part_14, held_grad, real(0.0)),
                        real(0.0),
                    )
                    if padding_mode_is_zeros
                    else real(0.0)
                )
                + (
                    real(0.0)
                    if padding_mode_is_zeros
                    else select(
                        (part_15_as_real > part_16)
                        | (part_15_as_real == part_16)
                        & (real(1.0) - select(part_17, part_12, real(0.0)) < real(0.0)),
                        select(part_17, held_grad, real(0.0)),
                        real(0.0),
                    )
                ),
                real(0.0),
            )
            given_grad_terms = select(
                free_grad != real(0.0),
                free_grad / real(2.0) * real(part_15 if align_corners else size),
                real(0.0),
            )
            write(GIVEN_GRAD_TERMS, outer, given_grad_terms)
        return status()

    return kernel


# the gradient of x
def grid_sample_backward_x_grad_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD, outer, real(0.0))
        return status()

    return kernel


# the gradient of x
def grid_sample_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, Y_GRAD, SHARE, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_grad_length = scalar(1, int64)
        x_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                cell_2 = read(CELL_2, inner, int64)
                part = cell_2 >= int64(0)
                y_grad = read(Y_GRAD, inner, real)
                share = read(SHARE, inner, real)
                add_to(
                    X_GRAD,
                    inner,
                    select(part, y_grad * share, real(0.0)),
                    checked(1, inner, checked(0, inner, cell_2, x_length, part), x_grad_length)
                    * x_grad_stride,
                )
        return status()

    return kernel


# the gradient of grid
def grid_sample_backward_grid_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GIVEN_GRAD_TERMS, GRID, GRID_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [padding_mode_is_reflection] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            given_grad_terms = read(GIVEN_GRAD_TERMS, outer, real)
            grid = read(GRID, outer, real)
            write(
                GRID_GRAD,
                outer,
                select(
                    given_grad_terms != real(0.0),
                    (
                        select(
                            remainder(grid + real(1.0), real(4.0)) - real(2.0) > real(0.0),
                            -given_grad_terms,
                            given_grad_terms,
                        )
                        if padding_mode_is_reflection
                        else real(0.0)
                    )
                    + (real(0.0) if padding_mode_is_reflection else given_grad_terms),
                    real(0.0),
                ),
            )
        return status()

    return kernel
