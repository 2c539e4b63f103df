# Generated from resize/grid_sample.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GridSampleBackward."""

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
def grid_sample_backward_size_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, D: GridOperand, SIZE: GridOperand, W: ThreadTile, H: ThreadTile) -> None:
        outer = outer_place(nest)
        d = int64(read(D, outer))
        size = select(d == int64(0), W, H)
        write(SIZE, outer, size)

    return kernel


# given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode == "reflection" else grid[n, p,
#     q, d]
def grid_sample_backward_given_nest(variant: GridVariant) -> Any:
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
def grid_sample_backward_at_nest(variant: GridVariant) -> Any:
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


# cell[n, p, q, d, i] = int(floor(at[n, p, q, d])) + i
# share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_nest(variant: GridVariant) -> Any:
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


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, J: GridOperand, CELL_3: GridOperand, Y_GRAD: GridOperand,
        CELL_4: GridOperand, CELL_5: GridOperand, X: GridOperand, SHARE: GridOperand,
        SHARE_GRAD_PART: GridOperand, H: ThreadTile, cell_length: ThreadTile, cell_length_2: ThreadTile,
        cell_stride: ThreadTile, cell_stride_2: ThreadTile, W: ThreadTile, share_grad_part_length: ThreadTile,
        share_grad_part_stride: ThreadTile, cell_stride_3: ThreadTile, x_length: ThreadTile,
        cell_stride_4: ThreadTile, cell_stride_5: ThreadTile, x_length_2: ThreadTile, x_stride: ThreadTile,
        x_stride_2: ThreadTile, share_stride: ThreadTile, share_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        cell_2 = int64(read(CELL_2, outer))
        part = (int64(0) <= cell_2) & (cell_2 < H)
        part_2 = checked(0, outer, int64(0), cell_length, part) * cell_stride
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            j = int64(read(J, inner))
            cell_3 = int64(
                read(CELL_3, inner, part_2 + checked(1, inner, j, cell_length_2, part) * cell_stride_2),
            )
            part_3 = part & ((int64(0) <= cell_3) & (cell_3 < W))
            y_grad = real(read(Y_GRAD, inner))
            cell_4 = int64(
                read(CELL_4, inner, checked(4, inner, int64(1), cell_length, part_3) * cell_stride_3),
            )
            cell_5 = int64(
                read(
                    CELL_5,
                    inner,
                    checked(6, inner, int64(0), cell_length, part_3) * cell_stride_4
                    + checked(7, inner, j, cell_length_2, part_3) * cell_stride_5,
                ),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(5, inner, cell_4, x_length, part_3) * x_stride
                    + checked(8, inner, cell_5, x_length_2, part_3) * x_stride_2,
                ),
            )
            share = real(
                read(
                    SHARE,
                    inner,
                    checked(9, inner, int64(0), cell_length, part_3) * share_stride
                    + checked(10, inner, j, cell_length_2, part_3) * share_stride_2,
                ),
            )
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(part_3, y_grad * x * share, real(0.0)),
                checked(3, inner, checked(2, inner, int64(1), cell_length, part_3), share_grad_part_length)
                * share_grad_part_stride,
            )

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SHARE_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SHARE_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        CELL_2: GridOperand,
        J: GridOperand,
        CELL_3: GridOperand,
        Y_GRAD: GridOperand,
        CELL_4: GridOperand,
        CELL_5: GridOperand,
        X: GridOperand,
        SHARE: GridOperand,
        SHARE_GRAD_PART: GridOperand,
        H: ThreadTile,
        cell_length: ThreadTile,
        cell_length_2: ThreadTile,
        cell_stride: ThreadTile,
        cell_stride_2: ThreadTile,
        W: ThreadTile,
        share_grad_part__length: ThreadTile,
        share_grad_part__length_2: ThreadTile,
        share_grad_part__stride: ThreadTile,
        share_grad_part__stride_2: ThreadTile,
        cell_stride_3: ThreadTile,
        x_length: ThreadTile,
        cell_stride_4: ThreadTile,
        cell_stride_5: ThreadTile,
        x_length_2: ThreadTile,
        x_stride: ThreadTile,
        x_stride_2: ThreadTile,
        share_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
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
            y_grad = real(read(Y_GRAD, inner))
            cell_4 = int64(
                read(CELL_4, inner, checked(6, inner, int64(1), cell_length, part_2) * cell_stride_3),
            )
            cell_5 = int64(
                read(
                    CELL_5,
                    inner,
                    checked(8, inner, int64(0), cell_length, part_2) * cell_stride_4
                    + checked(9, inner, j, cell_length_2, part_2) * cell_stride_5,
                ),
            )
            x = real(
                read(
                    X,
                    inner,
                    checked(7, inner, cell_4, x_length, part_2) * x_stride
                    + checked(10, inner, cell_5, x_length_2, part_2) * x_stride_2,
                ),
            )
            share = real(read(SHARE, inner, checked(11, inner, int64(1), cell_length, part_2) * share_stride))
            add_to(
                SHARE_GRAD_PART,
                inner,
                select(part_2, y_grad * x * share, real(0.0)),
                checked(3, inner, checked(2, inner, int64(0), cell_length, part_2), share_grad_part__length)
                * share_grad_part__stride
                + checked(5, inner, checked(4, inner, j, cell_length_2, part_2), share_grad_part__length_2)
                * share_grad_part__stride_2,
            )

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
# the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
# the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros"
#     else clip(free[n, p, q, d], 0, size[d] - 1)
# the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) +
#     size[d] - 1) / 2
def grid_sample_backward_free_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [mode_is_linear, align_corners, padding_mode_is_zeros] = variant.flags

    def kernel(
        nest: GridNest, SHARE_GRAD_PART: GridOperand, SHARE_GRAD_PART_2: GridOperand, AT: GridOperand,
        CELL_2: GridOperand, SIZE: GridOperand, FREE: GridOperand, GIVEN: GridOperand, FREE_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        at = real(read(AT, outer))
        size = int64(read(SIZE, outer))
        part = real(size + int64(1))
        free = real(read(FREE, outer))
        part_2 = maximum(free, real(-2.0))
        given = real(read(GIVEN, outer))
        part_3 = ((real(1.0) if align_corners else real(1.0)) * given + real(1.0)) / real(2.0)
        part_4 = part_3 < real(0.0)
        part_5 = (free > real(-2.0)) | (free == real(-2.0)) & part_4
        part_6 = real(size - int64(1))
        part_7 = maximum(free, real(0.0))
        part_8 = (free > real(0.0)) | (free == real(0.0)) & part_4
        running_at_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            share_grad_part = real(read(SHARE_GRAD_PART, inner))
            share_grad_part_2 = real(read(SHARE_GRAD_PART_2, inner))
            share_grad = share_grad_part + share_grad_part_2
            cell_2 = int64(read(CELL_2, inner))
            running_at_grad_sum = feed(
                running_at_grad_sum,
                inner,
                select(
                    share_grad != real(0.0),
                    select(at - real(cell_2) > real(0.0), -share_grad, share_grad),
                    real(0.0),
                ),
            )
        at_grad_sum = outcome(running_at_grad_sum, outer, 0, 0)
        held_grad = select(at_grad_sum != real(0.0), at_grad_sum if mode_is_linear else real(0.0), real(0.0))
        free_grad = select(
            held_grad != real(0.0),
            (
                select(
                    (part > part_2)
                    | (part == part_2) & (real(1.0) - select(part_5, part_3, real(0.0)) < real(0.0)),
                    select(part_5, held_grad, real(0.0)),
                    real(0.0),
                )
                if padding_mode_is_zeros
                else real(0.0)
            )
            + (
                real(0.0)
                if padding_mode_is_zeros
                else select(
                    (part_6 > part_7)
                    | (part_6 == part_7) & (real(1.0) - select(part_8, part_3, real(0.0)) < real(0.0)),
                    select(part_8, held_grad, real(0.0)),
                    real(0.0),
                )
            ),
            real(0.0),
        )
        write(FREE_GRAD, outer, free_grad)

    return kernel


# the gradient through given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode ==
#     "reflection" else grid[n, p, q, d]
def grid_sample_backward_given_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, GIVEN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(GIVEN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode ==
#     "reflection" else grid[n, p, q, d]
def grid_sample_backward_given_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [align_corners] = variant.flags

    def kernel(
        nest: GridNest, D: GridOperand, FREE_GRAD: GridOperand, SIZE: GridOperand,
        GIVEN_GRAD_PART: GridOperand, given_grad_part_length: ThreadTile, given_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            d = int64(read(D, inner))
            free_grad = real(read(FREE_GRAD, inner))
            size = int64(read(SIZE, inner))
            add_to(
                GIVEN_GRAD_PART,
                inner,
                select(
                    free_grad != real(0.0),
                    free_grad / real(2.0) * real(size - int64(1) if align_corners else size),
                    real(0.0),
                ),
                checked(0, inner, d, given_grad_part_length) * given_grad_part_stride,
            )

    return kernel


# the gradient of x
def grid_sample_backward_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def grid_sample_backward_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, J: GridOperand, CELL_3: GridOperand, CELL_4: GridOperand,
        CELL_5: GridOperand, Y_GRAD: GridOperand, SHARE: GridOperand, SHARE_2: GridOperand,
        X_GRAD_PART: GridOperand, H: ThreadTile, cell_length: ThreadTile, cell_length_2: ThreadTile,
        cell_stride: ThreadTile, cell_stride_2: ThreadTile, W: ThreadTile, cell_stride_3: ThreadTile,
        x_length: ThreadTile, x_grad_part_length: ThreadTile, cell_stride_4: ThreadTile,
        cell_stride_5: ThreadTile, x_length_2: ThreadTile, x_grad_part_length_2: ThreadTile,
        x_grad_part_stride: ThreadTile, x_grad_part_stride_2: ThreadTile, share_stride: ThreadTile,
        share_stride_2: ThreadTile, share_stride_3: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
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
            cell_4 = int64(
                read(CELL_4, inner, checked(2, inner, int64(1), cell_length, part_2) * cell_stride_3),
            )
            cell_5 = int64(
                read(
                    CELL_5,
                    inner,
                    checked(5, inner, int64(0), cell_length, part_2) * cell_stride_4
                    + checked(6, inner, j, cell_length_2, part_2) * cell_stride_5,
                ),
            )
            y_grad = real(read(Y_GRAD, inner))
            share = real(read(SHARE, inner, checked(9, inner, int64(1), cell_length, part_2) * share_stride))
            share_2 = real(
                read(
                    SHARE_2,
                    inner,
                    checked(10, inner, int64(0), cell_length, part_2) * share_stride_2
                    + checked(11, inner, j, cell_length_2, part_2) * share_stride_3,
                ),
            )
            add_to(
                X_GRAD_PART,
                inner,
                select(part_2, y_grad * (share * share_2), real(0.0)),
                checked(4, inner, checked(3, inner, cell_4, x_length, part_2), x_grad_part_length)
                * x_grad_part_stride
                + checked(8, inner, checked(7, inner, cell_5, x_length_2, part_2), x_grad_part_length_2)
                * x_grad_part_stride_2,
            )

    return kernel


# the gradient of x
def grid_sample_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x_grad_part = real(read(X_GRAD_PART, outer))
        write(X_GRAD, outer, x_grad_part)

    return kernel


# the gradient of grid
def grid_sample_backward_grid_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [padding_mode_is_reflection] = variant.flags

    def kernel(
        nest: GridNest, GIVEN_GRAD_PART: GridOperand, GRID: GridOperand, GRID_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        given_grad_part = real(read(GIVEN_GRAD_PART, outer))
        grid = real(read(GRID, outer))
        write(
            GRID_GRAD,
            outer,
            select(
                given_grad_part != real(0.0),
                (
                    select(
                        remainder(grid + real(1.0), real(4.0)) - real(2.0) > real(0.0),
                        -given_grad_part,
                        given_grad_part,
                    )
                    if padding_mode_is_reflection
                    else real(0.0)
                )
                + (real(0.0) if padding_mode_is_reflection else given_grad_part),
                real(0.0),
            ),
        )

    return kernel
