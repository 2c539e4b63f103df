# Generated from resize/deform_unfold.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DeformUnfoldBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, floor, int64, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps,
    read, reducer, save_partial_results, scalar, status, write,
)


# moved[n, g, i, j, d, p, q] = clip(offsets[n, g, i, j, d, p, q], -reach, reach)
# part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p, q])
def deform_unfold_backward_backward_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OFFSETS, MOVED, PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        reach = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            offsets = read(OFFSETS, outer, real)
            moved = minimum(maximum(offsets, real(-reach)), real(reach))
            part = moved - floor(moved)
            write(MOVED, outer, moved)
            write(PART, outer, part)
        return status()

    return kernel


# row[n, g, i, j, p, q] = p * down + i * rows_apart - top + int(floor(moved[n, g, i, j, 0, p, q]))
# column[n, g, i, j, p, q] = q * across + j * columns_apart - left + int(floor(moved[n, g, i, j, 1, p, q]))
def deform_unfold_backward_backward_column_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, I, MOVED, Q, J, MOVED_2, ROW, COLUMN] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        down = scalar(0, int64)
        rows_apart = scalar(1, int64)
        top = scalar(2, int64)
        across = scalar(3, int64)
        columns_apart = scalar(4, int64)
        left = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            p = read(P, outer, int64)
            i = read(I, outer, int64)
            moved = read(MOVED, outer, real)
            row = p * down + i * rows_apart - top + int64(floor(moved))
            q = read(Q, outer, int64)
            j = read(J, outer, int64)
            moved_2 = read(MOVED_2, outer, real)
            column = q * across + j * columns_apart - left + int64(floor(moved_2))
            write(ROW, outer, row)
            write(COLUMN, outer, column)
        return status()

    return kernel


# share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i, j, 0, p, q]) *
#     (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
# cell[n, g, i, j, u, v, p, q] = (row[n, g, i, j, p, q] + u) * W + column[n, g, i, j, p, q] + v if 0 <= row[n,
#     g, i, j, p, q] + u < H and 0 <= column[n, g, i, j, p, q] + v < W else -1
def deform_unfold_backward_backward_cell_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [U, PART, V, PART_2, ROW, COLUMN, SHARE, CELL] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        H = scalar(0, int64)
        W = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            u = read(U, outer, int64)
            part = read(PART, outer, real)
            v = read(V, outer, int64)
            part_2 = read(PART_2, outer, real)
            share = (
                select(u != int64(0), part, real(1.0) - part)
                * select(v != int64(0), part_2, real(1.0) - part_2)
            )
            row = read(ROW, outer, int64)
            part_3 = row + u
            column = read(COLUMN, outer, int64)
            part_4 = column + v
            cell_2 = select(
                (int64(0) <= part_3) & (part_3 < H) & ((int64(0) <= part_4) & (part_4 < W)),
                part_3 * W + column + v,
                int64(-1),
            )
            write(SHARE, outer, share)
            write(CELL, outer, cell_2)
        return status()

    return kernel


# y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] * x[n, g, c, cell[n, g,
#     i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)
# the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] *
#     x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)
def deform_unfold_backward_backward_y_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, SHARE, X, Y_GRAD, MASK_2, Y_SUM, Y_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            mask_2 = read(MASK_2, outer, real)
            y_sum_grad = y_grad * mask_2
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
            write(Y_SUM, outer, y_sum)
            write(Y_SUM_GRAD, outer, y_sum_grad)
        return status()

    return kernel


# the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i,
#     j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
def deform_unfold_backward_backward_share_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, Y_SUM_GRAD, X, SHARE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_share_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            cell_2 = read(CELL_2, outer, int64)
            part = cell_2 >= int64(0)
            part_2 = checked(0, outer, cell_2, x_length, part) * x_stride
            for inner in inner_steps(running_share_grad_sum):
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                x = read(X, inner, real, part_2)
                feed(running_share_grad_sum, select(part, y_sum_grad * x, real(0.0)))
            if save_partial_results(nest):
                continue
            share_grad_sum = outcome(running_share_grad_sum)
            write(SHARE_GRAD_SUM, outer, share_grad_sum)
        return status()

    return kernel


# the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p,
#     q])
# the gradient through the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] -
#     floor(moved[n, g, i, j, d, p, q])
def deform_unfold_backward_backward_part_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, SHARE_GRAD_SUM, U, V, PART_5, PART_9, OFFSETS, OFFSETS_GRAD_GRAD, PART_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_part_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        reach = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(0)
            part_5 = read(PART_5, outer, real)
            part_6 = real(1.0) - part_5
            part_8 = of2 == int64(1)
            part_9 = read(PART_9, outer, real)
            part_10 = real(1.0) - part_9
            offsets = read(OFFSETS, outer, real)
            part_12 = real(-reach)
            offsets_grad_grad = read(OFFSETS_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_part_grad_sum):
                share_grad_sum = read(SHARE_GRAD_SUM, inner, real)
                part_2 = share_grad_sum != real(0.0)
                u = read(U, inner, int64)
                part_3 = u != int64(0)
                v = read(V, inner, int64)
                part_4 = v != int64(0)
                part_7 = share_grad_sum * select(part_4, part_5, part_6)
                part_11 = share_grad_sum * select(part_3, part_9, part_10)
                feed(
                    running_part_grad_sum,
                    select(
                        part,
                        select(
                            part_2,
                            select(part_3, part_7, real(0.0)) + select(part_3, real(0.0), -part_7),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_8,
                        select(
                            part_2,
                            select(part_4, part_11, real(0.0)) + select(part_4, real(0.0), -part_11),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            part_grad_sum = outcome(running_part_grad_sum)
            part_grad_sum_grad = select(
                part_grad_sum != real(0.0),
                select(
                    real(reach) >= maximum(offsets, part_12),
                    select(offsets > part_12, offsets_grad_grad, real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            write(PART_GRAD_SUM_GRAD, outer, part_grad_sum_grad)
        return status()

    return kernel


# the gradient through the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u
#     else 1 - part[n, g, i, j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p,
#     q])
def deform_unfold_backward_backward_share_grad_sum_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        PART_GRAD_SUM_GRAD, OF2, SHARE_GRAD_SUM, U, V, PART_6, PART_9, SHARE_GRAD_SUM_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_share_grad_sum_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            share_grad_sum = read(SHARE_GRAD_SUM, outer, real)
            part = share_grad_sum != real(0.0)
            u = read(U, outer, int64)
            part_2 = u != int64(0)
            v = read(V, outer, int64)
            part_5 = v != int64(0)
            part_6 = read(PART_6, outer, real)
            part_7 = select(part_5, part_6, real(1.0) - part_6)
            part_9 = read(PART_9, outer, real)
            part_10 = select(part_2, part_9, real(1.0) - part_9)
            for inner in inner_steps(running_share_grad_sum_grad_sum):
                part_grad_sum_grad = read(PART_GRAD_SUM_GRAD, inner, real)
                of2 = read(OF2, inner, int64)
                part_3 = -part_grad_sum_grad
                part_4 = select(part_2, part_grad_sum_grad, real(0.0)) + select(part_2, real(0.0), part_3)
                part_8 = select(part_5, part_grad_sum_grad, real(0.0)) + select(part_5, real(0.0), part_3)
                feed(
                    running_share_grad_sum_grad_sum,
                    select(
                        part_grad_sum_grad != real(0.0),
                        select(
                            of2 == int64(0),
                            select(part, select(part_4 != real(0.0), part_4 * part_7, real(0.0)), real(0.0)),
                            real(0.0),
                        )
                        + select(
                            of2 == int64(1),
                            select(part, select(part_8 != real(0.0), part_8 * part_10, real(0.0)), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            share_grad_sum_grad_sum = outcome(running_share_grad_sum_grad_sum)
            write(SHARE_GRAD_SUM_GRAD_SUM, outer, share_grad_sum_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g,
#     i, j, u, v, p, q] * x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j,
#     u, v, p, q] >= 0)
# the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] *
#     x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)
def deform_unfold_backward_backward_y_sum_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        CELL_2, X_GRAD_GRAD, SHARE, SHARE_GRAD_SUM_GRAD_SUM, X, MASK_GRAD_GRAD, Y_GRAD, Y_SUM_GRAD_GRAD_SUM,
        Y_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        S = scalar(1, int64)
        x_grad_grad_stride = scalar(2, int64)
        x_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            mask_grad_grad = read(MASK_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            y_sum_grad = mask_grad_grad * y_grad
            for inner in inner_steps(running_y_sum_grad_grad_sum):
                cell_2 = read(CELL_2, inner, int64)
                part = cell_2 >= int64(0)
                checked_index = checked(0, inner, cell_2, x_length, part)
                x_grad_grad = read(
                    X_GRAD_GRAD, inner, real, checked(1, inner, checked_index, S) * x_grad_grad_stride,
                )
                share = read(SHARE, inner, real)
                share_grad_sum_grad_sum = read(SHARE_GRAD_SUM_GRAD_SUM, inner, real)
                x = read(X, inner, real, checked_index * x_stride)
                feed(
                    running_y_sum_grad_grad_sum,
                    select(part, x_grad_grad * share, real(0.0))
                    + select(
                        share_grad_sum_grad_sum != real(0.0),
                        select(part, share_grad_sum_grad_sum * x, real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum)
            write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)
            write(Y_SUM_GRAD, outer, y_sum_grad)
        return status()

    return kernel


# the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i,
#     j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
def deform_unfold_backward_backward_share_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, X_GRAD_GRAD, Y_SUM_GRAD, Y_SUM_GRAD_2, X, SHARE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_share_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        S = scalar(1, int64)
        x_grad_grad_stride = scalar(2, int64)
        x_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            cell_2 = read(CELL_2, outer, int64)
            part = cell_2 >= int64(0)
            checked_index = checked(0, outer, cell_2, x_length, part)
            part_2 = checked(1, outer, checked_index, S) * x_grad_grad_stride
            part_3 = checked_index * x_stride
            for inner in inner_steps(running_share_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real, part_2)
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                y_sum_grad_2 = read(Y_SUM_GRAD_2, inner, real)
                x = read(X, inner, real, part_3)
                feed(
                    running_share_grad_sum,
                    select(part, x_grad_grad * y_sum_grad + y_sum_grad_2 * x, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            share_grad_sum = outcome(running_share_grad_sum)
            write(SHARE_GRAD_SUM, outer, share_grad_sum)
        return status()

    return kernel


# the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p,
#     q])
def deform_unfold_backward_backward_part_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, PART_GRAD_SUM_GRAD, OF2_2, SHARE_GRAD_SUM, U, V, PART_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_part_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(1)
            part_9 = of2 == int64(0)
            for inner in inner_steps(running_part_grad_sum):
                part_grad_sum_grad = read(PART_GRAD_SUM_GRAD, inner, real)
                part_2 = part_grad_sum_grad != real(0.0)
                of2_2 = read(OF2_2, inner, int64)
                share_grad_sum = read(SHARE_GRAD_SUM, inner, real)
                part_3 = share_grad_sum != real(0.0)
                u = read(U, inner, int64)
                part_4 = u != int64(0)
                part_5 = -part_grad_sum_grad
                part_6 = select(part_4, part_grad_sum_grad, real(0.0)) + select(part_4, real(0.0), part_5)
                v = read(V, inner, int64)
                part_7 = v != int64(0)
                part_8 = part_6 * share_grad_sum
                part_10 = select(part_7, part_grad_sum_grad, real(0.0)) + select(part_7, real(0.0), part_5)
                part_11 = part_10 * share_grad_sum
                feed(
                    running_part_grad_sum,
                    select(
                        part,
                        select(
                            part_2,
                            select(
                                of2_2 == int64(0),
                                select(
                                    part_3,
                                    select(
                                        part_6 != real(0.0),
                                        select(part_7, part_8, real(0.0))
                                        + select(part_7, real(0.0), -part_8),
                                        real(0.0),
                                    ),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_9,
                        select(
                            part_2,
                            select(
                                of2_2 == int64(1),
                                select(
                                    part_3,
                                    select(
                                        part_10 != real(0.0),
                                        select(part_4, part_11, real(0.0))
                                        + select(part_4, real(0.0), -part_11),
                                        real(0.0),
                                    ),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            part_grad_sum = outcome(running_part_grad_sum)
            write(PART_GRAD_SUM, outer, part_grad_sum)
        return status()

    return kernel


# the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p,
#     q])
def deform_unfold_backward_backward_part_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, SHARE_GRAD_SUM, U, V, PART_5, PART_9, PART_GRAD_SUM_2, PART_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_part_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(0)
            part_5 = read(PART_5, outer, real)
            part_6 = real(1.0) - part_5
            part_8 = of2 == int64(1)
            part_9 = read(PART_9, outer, real)
            part_10 = real(1.0) - part_9
            part_grad_sum_2 = read(PART_GRAD_SUM_2, outer, real)
            for inner in inner_steps(running_part_grad_sum):
                share_grad_sum = read(SHARE_GRAD_SUM, inner, real)
                part_2 = share_grad_sum != real(0.0)
                u = read(U, inner, int64)
                part_3 = u != int64(0)
                v = read(V, inner, int64)
                part_4 = v != int64(0)
                part_7 = share_grad_sum * select(part_4, part_5, part_6)
                part_11 = share_grad_sum * select(part_3, part_9, part_10)
                feed(
                    running_part_grad_sum,
                    select(
                        part,
                        select(
                            part_2,
                            select(part_3, part_7, real(0.0)) + select(part_3, real(0.0), -part_7),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_8,
                        select(
                            part_2,
                            select(part_4, part_11, real(0.0)) + select(part_4, real(0.0), -part_11),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            part_grad_sum = outcome(running_part_grad_sum)
            part_grad = part_grad_sum_2 + part_grad_sum
            write(PART_GRAD, outer, part_grad)
        return status()

    return kernel


# the gradient of x
def deform_unfold_backward_backward_x_grad_part_start_nest(variant: Variant) -> Any:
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
def deform_unfold_backward_backward_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, SHARE_GRAD_SUM_GRAD_SUM, Y_SUM_GRAD, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_grad_part_length = scalar(1, int64)
        x_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                cell_2 = read(CELL_2, inner, int64)
                part = cell_2 >= int64(0)
                share_grad_sum_grad_sum = read(SHARE_GRAD_SUM_GRAD_SUM, inner, real)
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                add_to(
                    X_GRAD_PART,
                    inner,
                    select(
                        share_grad_sum_grad_sum != real(0.0),
                        select(part, share_grad_sum_grad_sum * y_sum_grad, real(0.0)),
                        real(0.0),
                    ),
                    checked(1, inner, checked(0, inner, cell_2, x_length, part), x_grad_part_length)
                    * x_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of x
def deform_unfold_backward_backward_x_grad_part__start_nest(variant: Variant) -> Any:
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
def deform_unfold_backward_backward_x_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, Y_SUM_GRAD, SHARE, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_grad_part__length = scalar(1, int64)
        x_grad_part__stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                cell_2 = read(CELL_2, inner, int64)
                part = cell_2 >= int64(0)
                y_sum_grad = read(Y_SUM_GRAD, inner, real)
                share = read(SHARE, inner, real)
                add_to(
                    X_GRAD_PART,
                    inner,
                    select(part, y_sum_grad * share, real(0.0)),
                    checked(1, inner, checked(0, inner, cell_2, x_length, part), x_grad_part__length)
                    * x_grad_part__stride,
                )
        return status()

    return kernel


# the gradient of x
def deform_unfold_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART, X_GRAD_PART_2, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_part = read(X_GRAD_PART, outer, real)
            x_grad_part_2 = read(X_GRAD_PART_2, outer, real)
            write(X_GRAD, outer, x_grad_part + x_grad_part_2)
        return status()

    return kernel


# the gradient of offsets
def deform_unfold_backward_backward_offsets_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PART_GRAD, OFFSETS, OFFSETS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        reach = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            part_grad = read(PART_GRAD, outer, real)
            offsets = read(OFFSETS, outer, real)
            part = real(-reach)
            write(
                OFFSETS_GRAD,
                outer,
                select(
                    part_grad != real(0.0),
                    select(
                        real(reach) >= maximum(offsets, part),
                        select(offsets > part, part_grad, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        return status()

    return kernel


# the gradient of mask
# the gradient of y_grad
def deform_unfold_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_SUM_GRAD_GRAD_SUM, Y_GRAD, MASK_GRAD_GRAD, Y_SUM, MASK_2, MASK_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_mask_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            mask_grad_grad = read(MASK_GRAD_GRAD, outer, real)
            mask_2 = read(MASK_2, outer, real)
            for inner in inner_steps(running_mask_grad_sum):
                y_sum_grad_grad_sum = read(Y_SUM_GRAD_GRAD_SUM, inner, real)
                part = y_sum_grad_grad_sum != real(0.0)
                y_grad = read(Y_GRAD, inner, real)
                y_sum = read(Y_SUM, inner, real)
                write(
                    Y_GRAD_GRAD,
                    inner,
                    mask_grad_grad * y_sum + select(part, y_sum_grad_grad_sum * mask_2, real(0.0)),
                )
                feed(running_mask_grad_sum, select(part, y_sum_grad_grad_sum * y_grad, real(0.0)))
            mask_grad_sum = outcome(running_mask_grad_sum)
            write(MASK_GRAD, outer, mask_grad_sum)
        return status()

    return kernel
