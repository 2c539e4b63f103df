# Generated from resize/deform_unfold.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DeformUnfold."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, floor, int64, maximum, minimum, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# moved[n, g, i, j, d, p, q] = clip(offsets[n, g, i, j, d, p, q], -reach, reach)
# part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p, q])
def deform_unfold_part_nest(variant: GridVariant) -> Any:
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
def deform_unfold_column_nest(variant: GridVariant) -> Any:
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
def deform_unfold_cell_nest(variant: GridVariant) -> Any:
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
def deform_unfold_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, CELL_2: GridOperand, SHARE: GridOperand, X: GridOperand, MASK_2: GridOperand,
        Y: GridOperand, x_length: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        mask_2 = real(read(MASK_2, outer))
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            cell_2 = int64(read(CELL_2, inner))
            part = cell_2 >= int64(0)
            share = real(read(SHARE, inner))
            x = real(read(X, inner, checked(0, inner, cell_2, x_length, part) * x_stride))
            running_y_sum = feed(running_y_sum, inner, select(part, share * x, real(0.0)))
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, mask_2 * y_sum)

    return kernel
