# Generated from resize/grid_sample.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GridSampleBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import (
    absolute, converter, floor, int64, maximum, minimum, remainder, rint, select,
)
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# size[d] = W if d == 0 else H
def grid_sample_backward_backward_size_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, D: GridOperand, SIZE: GridOperand, W: ThreadTile, H: ThreadTile) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        size = select(d == int64(0), W, H)
        write(SIZE, outer, size)

    return kernel


# given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode == "reflection" else grid[n, p,
#     q, d]
def grid_sample_backward_backward_given_nest(variant: GridVariant) -> Any:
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
def grid_sample_backward_backward_at_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [align_corners, padding_mode_is_zeros, mode_is_linear] = variant.flags

    def kernel(
        nest: GridNest, GIVEN: GridOperand, SIZE: GridOperand, FREE: GridOperand, AT: GridOperand,
    ) -> None:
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
        write(FREE, outer, free)
        write(AT, outer, at)

    return kernel


# column[n, p, q] = int(floor(at[n, p, q, 0]))
# row[n, p, q] = int(floor(at[n, p, q, 1]))
def grid_sample_backward_backward_row_nest(variant: GridVariant) -> Any:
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
# the gradient through share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 -
#     abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
def grid_sample_backward_backward_share_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, I: GridOperand, AT_2: GridOperand, J: GridOperand, ROW: GridOperand,
        COLUMN: GridOperand, Y_GRAD: GridOperand, X: GridOperand, SHARE: GridOperand, CELL: GridOperand,
        SHARE_GRAD_SUM: GridOperand, H: ThreadTile, W: ThreadTile, x_length: ThreadTile, x_stride: ThreadTile,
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
        part_3 = cell_2 >= int64(0)
        part_4 = checked(0, outer, cell_2, x_length, part_3) * x_stride
        running_share_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner, part_4))
            running_share_grad_sum = feed(
                running_share_grad_sum, inner, select(part_3, y_grad * x, real(0.0)),
            )
        share_grad_sum = outcome(running_share_grad_sum, outer, 0, 0)
        write(SHARE, outer, share)
        write(CELL, outer, cell_2)
        write(SHARE_GRAD_SUM, outer, share_grad_sum)

    return kernel


# the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
# the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros"
#     else clip(free[n, p, q, d], 0, size[d] - 1)
# the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) +
#     size[d] - 1) / 2
def grid_sample_backward_backward_given_grad_terms_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [mode_is_linear, align_corners, padding_mode_is_zeros] = variant.flags

    def kernel(
        nest: GridNest, D: GridOperand, SHARE_GRAD_SUM: GridOperand, AT: GridOperand, I: GridOperand,
        AT_2: GridOperand, J: GridOperand, SIZE: GridOperand, FREE: GridOperand, GIVEN: GridOperand,
        AT_GRAD_SUM: GridOperand, HELD_GRAD: GridOperand, FREE_GRAD: GridOperand,
        GIVEN_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        part = d == int64(1)
        at = real(read(AT, outer))
        part_3 = at - floor(at)
        at_2 = real(read(AT_2, outer))
        part_5 = at_2 - floor(at_2)
        part_8 = d == int64(0)
        size = int64(read(SIZE, outer))
        part_10 = real(size + int64(1))
        free = real(read(FREE, outer))
        part_11 = maximum(free, real(-2.0))
        given = real(read(GIVEN, outer))
        part_12 = ((real(1.0) if align_corners else real(1.0)) * given + real(1.0)) / real(2.0)
        part_13 = part_12 < real(0.0)
        part_14 = (free > real(-2.0)) | (free == real(-2.0)) & part_13
        part_15 = size - int64(1)
        part_15_as_real = real(part_15)
        part_16 = maximum(free, real(0.0))
        part_17 = (free > real(0.0)) | (free == real(0.0)) & part_13
        running_at_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            share_grad_sum = real(read(SHARE_GRAD_SUM, inner))
            part_2 = share_grad_sum != real(0.0)
            i = int64(read(I, inner))
            part_4 = part_3 - real(i)
            j = int64(read(J, inner))
            part_6 = part_5 - real(j)
            part_7 = share_grad_sum * (real(1.0) - absolute(part_6))
            part_9 = share_grad_sum * (real(1.0) - absolute(part_4))
            running_at_grad_sum = feed(
                running_at_grad_sum,
                inner,
                select(
                    part, select(part_2, select(part_4 > real(0.0), -part_7, part_7), real(0.0)), real(0.0),
                )
                + select(
                    part_8, select(part_2, select(part_6 > real(0.0), -part_9, part_9), real(0.0)), real(0.0),
                ),
            )
        at_grad_sum = outcome(running_at_grad_sum, outer, 0, 0)
        held_grad = select(at_grad_sum != real(0.0), at_grad_sum if mode_is_linear else real(0.0), real(0.0))
        free_grad = select(
            held_grad != real(0.0),
            (
                select(
                    (part_10 > part_11)
                    | (part_10 == part_11) & (real(1.0) - select(part_14, part_12, real(0.0)) < real(0.0)),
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
        write(AT_GRAD_SUM, outer, at_grad_sum)
        write(HELD_GRAD, outer, held_grad)
        write(FREE_GRAD, outer, free_grad)
        write(GIVEN_GRAD_TERMS, outer, given_grad_terms)

    return kernel


# the gradient through the gradient of grid
def grid_sample_backward_backward_given_grad_terms_grad_terms_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [padding_mode_is_reflection] = variant.flags

    def kernel(
        nest: GridNest,
        GIVEN_GRAD_TERMS: GridOperand,
        GRID: GridOperand,
        GRID_GRAD_GRAD: GridOperand,
        GIVEN_GRAD_TERMS_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        given_grad_terms = real(read(GIVEN_GRAD_TERMS, outer))
        grid = real(read(GRID, outer))
        part = remainder(grid + real(1.0), real(4.0)) - real(2.0) > real(0.0)
        grid_grad_grad = real(read(GRID_GRAD_GRAD, outer))
        given_grad_terms_grad_terms = select(
            given_grad_terms != real(0.0),
            (select(part, real(0.0), grid_grad_grad) if padding_mode_is_reflection else real(0.0))
            + (select(part, -grid_grad_grad, real(0.0)) if padding_mode_is_reflection else real(0.0))
            + (real(0.0) if padding_mode_is_reflection else grid_grad_grad),
            real(0.0),
        )
        write(GIVEN_GRAD_TERMS_GRAD_TERMS, outer, given_grad_terms_grad_terms)

    return kernel


# the gradient through the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if
#     align_corners else size[d]) + size[d] - 1) / 2
# the gradient through the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if
#     padding_mode == "zeros" else clip(free[n, p, q, d], 0, size[d] - 1)
# the gradient through the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else
#     round(held[n, p, q, d])
def grid_sample_backward_backward_at_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [align_corners, padding_mode_is_zeros, mode_is_linear] = variant.flags

    def kernel(
        nest: GridNest,
        GIVEN_GRAD_TERMS_GRAD_TERMS: GridOperand,
        FREE_GRAD: GridOperand,
        SIZE: GridOperand,
        HELD_GRAD: GridOperand,
        FREE: GridOperand,
        GIVEN: GridOperand,
        AT_GRAD_SUM: GridOperand,
        AT_GRAD_SUM_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        given_grad_terms_grad_terms = real(read(GIVEN_GRAD_TERMS_GRAD_TERMS, outer))
        free_grad = real(read(FREE_GRAD, outer))
        size = int64(read(SIZE, outer))
        part = size - int64(1)
        free_grad_grad = select(
            given_grad_terms_grad_terms != real(0.0),
            select(
                free_grad != real(0.0),
                given_grad_terms_grad_terms * real(part if align_corners else size) / real(2.0),
                real(0.0),
            ),
            real(0.0),
        )
        held_grad = real(read(HELD_GRAD, outer))
        part_2 = real(size + int64(1))
        free = real(read(FREE, outer))
        part_3 = maximum(free, real(-2.0))
        given = real(read(GIVEN, outer))
        part_4 = ((real(1.0) if align_corners else real(1.0)) * given + real(1.0)) / real(2.0)
        part_5 = part_4 < real(0.0)
        part_6 = (free > real(-2.0)) | (free == real(-2.0)) & part_5
        part_as_real = real(part)
        part_7 = maximum(free, real(0.0))
        part_8 = (free > real(0.0)) | (free == real(0.0)) & part_5
        held_grad_grad = select(
            free_grad_grad != real(0.0),
            select(
                held_grad != real(0.0),
                (
                    select(
                        (part_2 > part_3)
                        | (part_2 == part_3) & (real(1.0) - select(part_6, part_4, real(0.0)) < real(0.0)),
                        select(part_6, free_grad_grad, real(0.0)),
                        real(0.0),
                    )
                    if padding_mode_is_zeros
                    else real(0.0)
                )
                + (
                    real(0.0)
                    if padding_mode_is_zeros
                    else select(
                        (part_as_real > part_7)
                        | (part_as_real == part_7)
                        & (real(1.0) - select(part_8, part_4, real(0.0)) < real(0.0)),
                        select(part_8, free_grad_grad, real(0.0)),
                        real(0.0),
                    )
                ),
                real(0.0),
            ),
            real(0.0),
        )
        at_grad_sum = real(read(AT_GRAD_SUM, outer))
        at_grad_sum_grad = select(
            held_grad_grad != real(0.0),
            select(at_grad_sum != real(0.0), held_grad_grad if mode_is_linear else real(0.0), real(0.0)),
            real(0.0),
        )
        write(AT_GRAD_SUM_GRAD, outer, at_grad_sum_grad)

    return kernel


# the gradient through the gradient through share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q,
#     1]) - i)) * (1 - abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
def grid_sample_backward_backward_share_grad_sum_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT_GRAD_SUM_GRAD: GridOperand, D: GridOperand, SHARE_GRAD_SUM: GridOperand,
        AT: GridOperand, I: GridOperand, AT_2: GridOperand, J: GridOperand,
        SHARE_GRAD_SUM_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        share_grad_sum = real(read(SHARE_GRAD_SUM, outer))
        part = share_grad_sum != real(0.0)
        at = real(read(AT, outer))
        i = int64(read(I, outer))
        part_2 = at - floor(at) - real(i)
        part_3 = part_2 > real(0.0)
        at_2 = real(read(AT_2, outer))
        j = int64(read(J, outer))
        part_6 = at_2 - floor(at_2) - real(j)
        part_7 = real(1.0) - absolute(part_6)
        part_8 = part_6 > real(0.0)
        part_10 = real(1.0) - absolute(part_2)
        running_share_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at_grad_sum_grad = real(read(AT_GRAD_SUM_GRAD, inner))
            d = int64(read(D, inner))
            part_4 = -at_grad_sum_grad
            part_5 = select(part_3, real(0.0), at_grad_sum_grad) + select(part_3, part_4, real(0.0))
            part_9 = select(part_8, real(0.0), at_grad_sum_grad) + select(part_8, part_4, real(0.0))
            running_share_grad_sum_grad_sum = feed(
                running_share_grad_sum_grad_sum,
                inner,
                select(
                    at_grad_sum_grad != real(0.0),
                    select(
                        d == int64(1),
                        select(part, select(part_5 != real(0.0), part_5 * part_7, real(0.0)), real(0.0)),
                        real(0.0),
                    )
                    + select(
                        d == int64(0),
                        select(part, select(part_9 != real(0.0), part_9 * part_10, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        share_grad_sum_grad_sum = outcome(running_share_grad_sum_grad_sum, outer, 0, 0)
        write(SHARE_GRAD_SUM_GRAD_SUM, outer, share_grad_sum_grad_sum)

    return kernel


# the gradient through share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 -
#     abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
def grid_sample_backward_backward_share_grad_sum_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand,
        SHARE_GRAD_SUM: GridOperand, x_length: ThreadTile, S: ThreadTile, x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        cell_2 = int64(read(CELL_2, outer))
        part = cell_2 >= int64(0)
        part_2 = checked(1, outer, checked(0, outer, cell_2, x_length, part), S) * x_grad_grad_stride
        running_share_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner, part_2))
            y_grad = real(read(Y_GRAD, inner))
            running_share_grad_sum = feed(
                running_share_grad_sum, inner, select(part, x_grad_grad * y_grad, real(0.0)),
            )
        share_grad_sum = outcome(running_share_grad_sum, outer, 0, 0)
        write(SHARE_GRAD_SUM, outer, share_grad_sum)

    return kernel


# the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
def grid_sample_backward_backward_at_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, D: GridOperand, AT_GRAD_SUM_GRAD: GridOperand, D_2: GridOperand,
        SHARE_GRAD_SUM: GridOperand, AT: GridOperand, I: GridOperand, AT_2: GridOperand, J: GridOperand,
        AT_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        part = d == int64(0)
        at = real(read(AT, outer))
        part_4 = at - floor(at)
        at_2 = real(read(AT_2, outer))
        part_8 = at_2 - floor(at_2)
        part_11 = d == int64(1)
        running_at_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at_grad_sum_grad = real(read(AT_GRAD_SUM_GRAD, inner))
            part_2 = at_grad_sum_grad != real(0.0)
            d_2 = int64(read(D_2, inner))
            share_grad_sum = real(read(SHARE_GRAD_SUM, inner))
            part_3 = share_grad_sum != real(0.0)
            i = int64(read(I, inner))
            part_5 = part_4 - real(i) > real(0.0)
            part_6 = -at_grad_sum_grad
            part_7 = select(part_5, real(0.0), at_grad_sum_grad) + select(part_5, part_6, real(0.0))
            j = int64(read(J, inner))
            part_9 = part_8 - real(j) > real(0.0)
            part_10 = part_7 * share_grad_sum
            part_12 = select(part_9, real(0.0), at_grad_sum_grad) + select(part_9, part_6, real(0.0))
            part_13 = part_12 * share_grad_sum
            running_at_grad_sum = feed(
                running_at_grad_sum,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        select(
                            d_2 == int64(1),
                            select(
                                part_3,
                                select(part_7 != real(0.0), select(part_9, -part_10, part_10), real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_11,
                    select(
                        part_2,
                        select(
                            d_2 == int64(0),
                            select(
                                part_3,
                                select(part_12 != real(0.0), select(part_5, -part_13, part_13), real(0.0)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        at_grad_sum = outcome(running_at_grad_sum, outer, 0, 0)
        write(AT_GRAD_SUM, outer, at_grad_sum)

    return kernel


# the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
# the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros"
#     else clip(free[n, p, q, d], 0, size[d] - 1)
# the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) +
#     size[d] - 1) / 2
def grid_sample_backward_backward_given_grad_terms_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [mode_is_linear, align_corners, padding_mode_is_zeros] = variant.flags

    def kernel(
        nest: GridNest, D: GridOperand, SHARE_GRAD_SUM: GridOperand, AT: GridOperand, I: GridOperand,
        AT_2: GridOperand, J: GridOperand, AT_GRAD_SUM_2: GridOperand, SIZE: GridOperand, FREE: GridOperand,
        GIVEN: GridOperand, GIVEN_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        part = d == int64(1)
        at = real(read(AT, outer))
        part_3 = at - floor(at)
        at_2 = real(read(AT_2, outer))
        part_5 = at_2 - floor(at_2)
        part_8 = d == int64(0)
        at_grad_sum_2 = real(read(AT_GRAD_SUM_2, outer))
        size = int64(read(SIZE, outer))
        part_10 = real(size + int64(1))
        free = real(read(FREE, outer))
        part_11 = maximum(free, real(-2.0))
        given = real(read(GIVEN, outer))
        part_12 = ((real(1.0) if align_corners else real(1.0)) * given + real(1.0)) / real(2.0)
        part_13 = part_12 < real(0.0)
        part_14 = (free > real(-2.0)) | (free == real(-2.0)) & part_13
        part_15 = size - int64(1)
        part_15_as_real = real(part_15)
        part_16 = maximum(free, real(0.0))
        part_17 = (free > real(0.0)) | (free == real(0.0)) & part_13
        running_at_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            share_grad_sum = real(read(SHARE_GRAD_SUM, inner))
            part_2 = share_grad_sum != real(0.0)
            i = int64(read(I, inner))
            part_4 = part_3 - real(i)
            j = int64(read(J, inner))
            part_6 = part_5 - real(j)
            part_7 = share_grad_sum * (real(1.0) - absolute(part_6))
            part_9 = share_grad_sum * (real(1.0) - absolute(part_4))
            running_at_grad_sum = feed(
                running_at_grad_sum,
                inner,
                select(
                    part, select(part_2, select(part_4 > real(0.0), -part_7, part_7), real(0.0)), real(0.0),
                )
                + select(
                    part_8, select(part_2, select(part_6 > real(0.0), -part_9, part_9), real(0.0)), real(0.0),
                ),
            )
        at_grad_sum = outcome(running_at_grad_sum, outer, 0, 0)
        at_grad = at_grad_sum_2 + at_grad_sum
        held_grad = select(at_grad != real(0.0), at_grad if mode_is_linear else real(0.0), real(0.0))
        free_grad = select(
            held_grad != real(0.0),
            (
                select(
                    (part_10 > part_11)
                    | (part_10 == part_11) & (real(1.0) - select(part_14, part_12, real(0.0)) < real(0.0)),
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

    return kernel


# the gradient of x
def grid_sample_backward_backward_x_grad__start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, real(0.0))

    return kernel


# the gradient of x
def grid_sample_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, SHARE_GRAD_SUM_GRAD_SUM: GridOperand, Y_GRAD: GridOperand,
        X_GRAD: GridOperand, x_length: ThreadTile, x_grad__length: ThreadTile, x_grad__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            cell_2 = int64(read(CELL_2, inner))
            part = cell_2 >= int64(0)
            share_grad_sum_grad_sum = real(read(SHARE_GRAD_SUM_GRAD_SUM, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                X_GRAD,
                inner,
                select(
                    share_grad_sum_grad_sum != real(0.0),
                    select(part, share_grad_sum_grad_sum * y_grad, real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, cell_2, x_length, part), x_grad__length) * x_grad__stride,
            )

    return kernel


# the gradient of grid
def grid_sample_backward_backward_grid_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [padding_mode_is_reflection] = variant.flags

    def kernel(
        nest: GridNest, GIVEN_GRAD_TERMS: GridOperand, GRID: GridOperand, GRID_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        given_grad_terms = real(read(GIVEN_GRAD_TERMS, outer))
        grid = real(read(GRID, outer))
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

    return kernel


# the gradient of y_grad
def grid_sample_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, X_GRAD_GRAD: GridOperand, SHARE: GridOperand,
        SHARE_GRAD_SUM_GRAD_SUM: GridOperand, X: GridOperand, Y_GRAD_GRAD: GridOperand, x_length: ThreadTile,
        S: ThreadTile, x_grad_grad_stride: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            cell_2 = int64(read(CELL_2, inner))
            part = cell_2 >= int64(0)
            checked_index = checked(0, inner, cell_2, x_length, part)
            x_grad_grad = real(
                read(X_GRAD_GRAD, inner, checked(1, inner, checked_index, S) * x_grad_grad_stride),
            )
            share = real(read(SHARE, inner))
            share_grad_sum_grad_sum = real(read(SHARE_GRAD_SUM_GRAD_SUM, inner))
            x = real(read(X, inner, checked_index * x_stride))
            running_y_grad_grad_sum = feed(
                running_y_grad_grad_sum,
                inner,
                select(part, x_grad_grad * share, real(0.0))
                + select(
                    share_grad_sum_grad_sum != real(0.0),
                    select(part, share_grad_sum_grad_sum * x, real(0.0)),
                    real(0.0),
                ),
            )
        y_grad_grad_sum = outcome(running_y_grad_grad_sum, outer, 0, 0)
        write(Y_GRAD_GRAD, outer, y_grad_grad_sum)

    return kernel
