# Generated from resize/deform_unfold.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DeformUnfold."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, floor, int64, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# moved[n, g, i, j, d, p, q] = clip(offsets[n, g, i, j, d, p, q], -reach, reach)
# part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p, q])
def deform_unfold_part_nest(variant: Variant) -> Any:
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
def deform_unfold_column_nest(variant: Variant) -> Any:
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
def deform_unfold_cell_nest(variant: Variant) -> Any:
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
def deform_unfold_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CELL_2, SHARE, X, MASK_2, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            mask_2 = read(MASK_2, outer, real)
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
            write(Y, outer, mask_2 * y_sum)
        return status()

    return kernel
