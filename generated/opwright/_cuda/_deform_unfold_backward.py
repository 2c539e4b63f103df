# Generated from resize/deform_unfold.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DeformUnfoldBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, floor, int64, maximum, minimum, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# moved[n, g, i, j, d, p, q] = clip(offsets[n, g, i, j, d, p, q], -reach, reach)
# part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p, q])
def deform_unfold_backward_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OFFSETS: GridOperand, MOVED: GridOperand, PART: GridOperand, reach: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        offsets = real(read(OFFSETS, outer))
        moved = minimum(maximum(offsets, real(-reach)), real(reach))
        part = moved - floor(moved)
        write(MOVED, outer, moved)
        write(PART, outer, part)

    return kernel


# row[n, g, i, j, p, q] = p * down + i * rows_apart - top + int(floor(moved[n, g, i, j, 0, p, q]))
# column[n, g, i, j, p, q] = q * across + j * columns_apart - left + int(floor(moved[n, g, i, j, 1, p, q]))
def deform_unfold_backward_column_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, P: GridOperand, I: GridOperand, MOVED: GridOperand, Q: GridOperand, J: GridOperand,
        MOVED_2: GridOperand, ROW: GridOperand, COLUMN: GridOperand, down: ThreadTile, rows_apart: ThreadTile,
        top: ThreadTile, across: ThreadTile, columns_apart: ThreadTile, left: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        p = int64(read(P, outer))
        i = int64(read(I, outer))
        moved = real(read(MOVED, outer))
        row = p * down + i * rows_apart - top + int64(floor(moved))
        q = int64(read(Q, outer))
        j = int64(read(J, outer))
        moved_2 = real(read(MOVED_2, outer))
        column = q * across + j * columns_apart - left + int64(floor(moved_2))
        write(ROW, outer, row)
        write(COLUMN, outer, column)

    return kernel


# share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i, j, 0, p, q]) *
#     (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
# cell[n, g, i, j, u, v, p, q] = (row[n, g, i, j, p, q] + u) * W + column[n, g, i, j, p, q] + v if 0 <= row[n,
#     g, i, j, p, q] + u < H and 0 <= column[n, g, i, j, p, q] + v < W else -1
def deform_unfold_backward_cell_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, U: GridOperand, PART: GridOperand, V: GridOperand, PART_2: GridOperand,
        ROW: GridOperand, COLUMN: GridOperand, SHARE: GridOperand, CELL: GridOperand, H: ThreadTile,
        W: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        u = int64(read(U, outer))
        part = real(read(PART, outer))
        v = int64(read(V, outer))
        part_2 = real(read(PART_2, outer))
        share = (
            select(u != int64(0), part, real(1.0) - part) * select(v != int64(0), part_2, real(1.0) - part_2)
        )
        row = int64(read(ROW, outer))
        part_3 = row + u
        column = int64(read(COLUMN, outer))
        part_4 = column + v
        cell_2 = select(
            (int64(0) <= part_3) & (part_3 < H) & ((int64(0) <= part_4) & (part_4 < W)),
            part_3 * W + column + v,
            int64(-1),
        )
        write(SHARE, outer, share)
        write(CELL, outer, cell_2)

    return kernel


# y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] * x[n, g, c, cell[n, g,
#     i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)
def deform_unfold_backward_y_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, SHARE: GridOperand, X: GridOperand, Y_SUM: GridOperand,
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
        write(Y_SUM, outer, y_sum)

    return kernel


# the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] *
#     x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)
def deform_unfold_backward_y_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, MASK_2: GridOperand, Y_SUM_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        mask_2 = real(read(MASK_2, outer))
        y_sum_grad = y_grad * mask_2
        write(Y_SUM_GRAD, outer, y_sum_grad)

    return kernel


# the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i,
#     j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
def deform_unfold_backward_share_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, Y_SUM_GRAD: GridOperand, X: GridOperand,
        SHARE_GRAD_SUM: GridOperand, x_length: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        cell_2 = int64(read(CELL_2, outer))
        part = cell_2 >= int64(0)
        part_2 = checked(0, outer, cell_2, x_length, part) * x_stride
        running_share_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            x = real(read(X, inner, part_2))
            running_share_grad_sum = feed(
                running_share_grad_sum, inner, select(part, y_sum_grad * x, real(0.0)),
            )
        share_grad_sum = outcome(running_share_grad_sum, outer, 0, 0)
        write(SHARE_GRAD_SUM, outer, share_grad_sum)

    return kernel


# the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p,
#     q])
def deform_unfold_backward_part_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, SHARE_GRAD_SUM: GridOperand, U: GridOperand, V: GridOperand,
        PART_5: GridOperand, PART_9: GridOperand, PART_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        of2 = int64(read(OF2, outer))
        part = of2 == int64(0)
        part_5 = real(read(PART_5, outer))
        part_6 = real(1.0) - part_5
        part_8 = of2 == int64(1)
        part_9 = real(read(PART_9, outer))
        part_10 = real(1.0) - part_9
        running_part_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            share_grad_sum = real(read(SHARE_GRAD_SUM, inner))
            part_2 = share_grad_sum != real(0.0)
            u = int64(read(U, inner))
            part_3 = u != int64(0)
            v = int64(read(V, inner))
            part_4 = v != int64(0)
            part_7 = share_grad_sum * select(part_4, part_5, part_6)
            part_11 = share_grad_sum * select(part_3, part_9, part_10)
            running_part_grad_sum = feed(
                running_part_grad_sum,
                inner,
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
        part_grad_sum = outcome(running_part_grad_sum, outer, 0, 0)
        write(PART_GRAD_SUM, outer, part_grad_sum)

    return kernel


# the gradient of x
def deform_unfold_backward_x_grad_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, real(0.0))

    return kernel


# the gradient of x
def deform_unfold_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, Y_SUM_GRAD: GridOperand, SHARE: GridOperand, X_GRAD: GridOperand,
        x_length: ThreadTile, x_grad_length: ThreadTile, x_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            cell_2 = int64(read(CELL_2, inner))
            part = cell_2 >= int64(0)
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            share = real(read(SHARE, inner))
            add_to(
                X_GRAD,
                inner,
                select(part, y_sum_grad * share, real(0.0)),
                checked(1, inner, checked(0, inner, cell_2, x_length, part), x_grad_length) * x_grad_stride,
            )

    return kernel


# the gradient of offsets
def deform_unfold_backward_offsets_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PART_GRAD_SUM: GridOperand, OFFSETS: GridOperand, OFFSETS_GRAD: GridOperand,
        reach: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_grad_sum = real(read(PART_GRAD_SUM, outer))
        offsets = real(read(OFFSETS, outer))
        part = real(-reach)
        write(
            OFFSETS_GRAD,
            outer,
            select(
                part_grad_sum != real(0.0),
                select(
                    real(reach) >= maximum(offsets, part),
                    select(offsets > part, part_grad_sum, real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            ),
        )

    return kernel


# the gradient of mask
def deform_unfold_backward_mask_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, Y_SUM: GridOperand, MASK_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_mask_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            y_sum = real(read(Y_SUM, inner))
            running_mask_grad_sum = feed(running_mask_grad_sum, inner, y_grad * y_sum)
        mask_grad_sum = outcome(running_mask_grad_sum, outer, 0, 0)
        write(MASK_GRAD, outer, mask_grad_sum)

    return kernel
