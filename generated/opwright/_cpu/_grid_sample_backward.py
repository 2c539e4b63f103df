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


# cell[n, p, q, d, i] = int(floor(at[n, p, q, d])) + i
# share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_nest(variant: Variant) -> Any:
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


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, J, CELL_3, Y_GRAD, CELL_4, CELL_5, X, SHARE, SHARE_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        cell_length = scalar(1, int64)
        cell_length_2 = scalar(2, int64)
        cell_stride = scalar(3, int64)
        cell_stride_2 = scalar(4, int64)
        W = scalar(5, int64)
        share_grad_part_length = scalar(6, int64)
        share_grad_part_stride = scalar(7, int64)
        cell_stride_3 = scalar(8, int64)
        x_length = scalar(9, int64)
        cell_stride_4 = scalar(10, int64)
        cell_stride_5 = scalar(11, int64)
        x_length_2 = scalar(12, int64)
        x_stride = scalar(13, int64)
        x_stride_2 = scalar(14, int64)
        share_stride = scalar(15, int64)
        share_stride_2 = scalar(16, int64)
        for outer in outer_steps(lo, hi):
            cell_2 = read(CELL_2, outer, int64)
            part = (int64(0) <= cell_2) & (cell_2 < H)
            part_2 = checked(0, outer, int64(0), cell_length, part) * cell_stride
            for inner in inner_steps():
                j = read(J, inner, int64)
                cell_3 = read(
                    CELL_3, inner, int64, part_2 + checked(1, inner, j, cell_length_2, part) * cell_stride_2,
                )
                part_3 = part & ((int64(0) <= cell_3) & (cell_3 < W))
                y_grad = read(Y_GRAD, inner, real)
                cell_4 = read(
                    CELL_4, inner, int64, checked(4, inner, int64(1), cell_length, part_3) * cell_stride_3,
                )
                cell_5 = read(
                    CELL_5,
                    inner,
                    int64,
                    checked(6, inner, int64(0), cell_length, part_3) * cell_stride_4
                    + checked(7, inner, j, cell_length_2, part_3) * cell_stride_5,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(5, inner, cell_4, x_length, part_3) * x_stride
                    + checked(8, inner, cell_5, x_length_2, part_3) * x_stride_2,
                )
                share = read(
                    SHARE,
                    inner,
                    real,
                    checked(9, inner, int64(0), cell_length, part_3) * share_stride
                    + checked(10, inner, j, cell_length_2, part_3) * share_stride_2,
                )
                add_to(
                    SHARE_GRAD_PART,
                    inner,
                    select(part_3, y_grad * x * share, real(0.0)),
                    checked(
                        3, inner, checked(2, inner, int64(1), cell_length, part_3), share_grad_part_length,
                    )
                    * share_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SHARE_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
def grid_sample_backward_share_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, J, CELL_3, Y_GRAD, CELL_4, CELL_5, X, SHARE, SHARE_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        cell_length = scalar(1, int64)
        cell_length_2 = scalar(2, int64)
        cell_stride = scalar(3, int64)
        cell_stride_2 = scalar(4, int64)
        W = scalar(5, int64)
        share_grad_part__length = scalar(6, int64)
        share_grad_part__length_2 = scalar(7, int64)
        share_grad_part__stride = scalar(8, int64)
        share_grad_part__stride_2 = scalar(9, int64)
        cell_stride_3 = scalar(10, int64)
        x_length = scalar(11, int64)
        cell_stride_4 = scalar(12, int64)
        cell_stride_5 = scalar(13, int64)
        x_length_2 = scalar(14, int64)
        x_stride = scalar(15, int64)
        x_stride_2 = scalar(16, int64)
        share_stride = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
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
                y_grad = read(Y_GRAD, inner, real)
                cell_4 = read(
                    CELL_4, inner, int64, checked(6, inner, int64(1), cell_length, part_2) * cell_stride_3,
                )
                cell_5 = read(
                    CELL_5,
                    inner,
                    int64,
                    checked(8, inner, int64(0), cell_length, part_2) * cell_stride_4
                    + checked(9, inner, j, cell_length_2, part_2) * cell_stride_5,
                )
                x = read(
                    X,
                    inner,
                    real,
                    checked(7, inner, cell_4, x_length, part_2) * x_stride
                    + checked(10, inner, cell_5, x_length_2, part_2) * x_stride_2,
                )
                share = read(
                    SHARE, inner, real, checked(11, inner, int64(1), cell_length, part_2) * share_stride,
                )
                add_to(
                    SHARE_GRAD_PART,
                    inner,
                    select(part_2, y_grad * x * share, real(0.0)),
                    checked(
                        3, inner, checked(2, inner, int64(0), cell_length, part_2), share_grad_part__length,
                    )
                    * share_grad_part__stride
                    + checked(
                        5, inner, checked(4, inner, j, cell_length_2, part_2), share_grad_part__length_2,
                    )
                    * share_grad_part__stride_2,
                )
        return status()

    return kernel


# the gradient through share[n, p, q, d, i] = 1 - abs(at[n, p, q, d] - cell[n, p, q, d, i])
# the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
# the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros"
#     else clip(free[n, p, q, d], 0, size[d] - 1)
# the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) +
#     size[d] - 1) / 2
def grid_sample_backward_free_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_GRAD_PART, SHARE_GRAD_PART_2, AT, CELL_2, SIZE, FREE, GIVEN, FREE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [mode_is_linear, align_corners, padding_mode_is_zeros] = variant.flags
    running_at_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            at = read(AT, outer, real)
            size = read(SIZE, outer, int64)
            part = real(size + int64(1))
            free = read(FREE, outer, real)
            part_2 = maximum(free, real(-2.0))
            given = read(GIVEN, outer, real)
            part_3 = ((real(1.0) if align_corners else real(1.0)) * given + real(1.0)) / real(2.0)
            part_4 = part_3 < real(0.0)
            part_5 = (free > real(-2.0)) | (free == real(-2.0)) & part_4
            part_6 = real(size - int64(1))
            part_7 = maximum(free, real(0.0))
            part_8 = (free > real(0.0)) | (free == real(0.0)) & part_4
            for inner in inner_steps(running_at_grad_sum):
                share_grad_part = read(SHARE_GRAD_PART, inner, real)
                share_grad_part_2 = read(SHARE_GRAD_PART_2, inner, real)
                share_grad = share_grad_part + share_grad_part_2
                cell_2 = read(CELL_2, inner, int64)
                feed(
                    running_at_grad_sum,
                    select(
                        share_grad != real(0.0),
                        select(at - real(cell_2) > real(0.0), -share_grad, share_grad),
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
        return status()

    return kernel


# the gradient through given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode ==
#     "reflection" else grid[n, p, q, d]
def grid_sample_backward_given_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GIVEN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(GIVEN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode ==
#     "reflection" else grid[n, p, q, d]
def grid_sample_backward_given_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, FREE_GRAD, SIZE, GIVEN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)
    [align_corners] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        given_grad_part_length = scalar(0, int64)
        given_grad_part_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                d = read(D, inner, int64)
                free_grad = read(FREE_GRAD, inner, real)
                size = read(SIZE, inner, int64)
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
        return status()

    return kernel


# the gradient of x
def grid_sample_backward_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def grid_sample_backward_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, J, CELL_3, CELL_4, CELL_5, Y_GRAD, SHARE, SHARE_2, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        cell_length = scalar(1, int64)
        cell_length_2 = scalar(2, int64)
        cell_stride = scalar(3, int64)
        cell_stride_2 = scalar(4, int64)
        W = scalar(5, int64)
        cell_stride_3 = scalar(6, int64)
        x_length = scalar(7, int64)
        x_grad_part_length = scalar(8, int64)
        cell_stride_4 = scalar(9, int64)
        cell_stride_5 = scalar(10, int64)
        x_length_2 = scalar(11, int64)
        x_grad_part_length_2 = scalar(12, int64)
        x_grad_part_stride = scalar(13, int64)
        x_grad_part_stride_2 = scalar(14, int64)
        share_stride = scalar(15, int64)
        share_stride_2 = scalar(16, int64)
        share_stride_3 = scalar(17, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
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
                cell_4 = read(
                    CELL_4, inner, int64, checked(2, inner, int64(1), cell_length, part_2) * cell_stride_3,
                )
                cell_5 = read(
                    CELL_5,
                    inner,
                    int64,
                    checked(5, inner, int64(0), cell_length, part_2) * cell_stride_4
                    + checked(6, inner, j, cell_length_2, part_2) * cell_stride_5,
                )
                y_grad = read(Y_GRAD, inner, real)
                share = read(
                    SHARE, inner, real, checked(9, inner, int64(1), cell_length, part_2) * share_stride,
                )
                share_2 = read(
                    SHARE_2,
                    inner,
                    real,
                    checked(10, inner, int64(0), cell_length, part_2) * share_stride_2
                    + checked(11, inner, j, cell_length_2, part_2) * share_stride_3,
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
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     grid_sample_backward_x_grad_nest.
def grid_sample_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_part = read(X_GRAD_PART, outer, real)
            write(X_GRAD, outer, x_grad_part)
        return status()

    return kernel


# the gradient of grid
def grid_sample_backward_grid_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GIVEN_GRAD_PART, GRID, GRID_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [padding_mode_is_reflection] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            given_grad_part = read(GIVEN_GRAD_PART, outer, real)
            grid = read(GRID, outer, real)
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
        return status()

    return kernel
