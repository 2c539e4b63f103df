# Generated from indexing/scatter_nd_update.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdUpdateBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_backward_y_winner_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_WINNER, outer, int64(-1))

    return kernel


# the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_backward_y_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, I: GridOperand, Y_WINNER: GridOperand,
        y_winner_length: ThreadTile, y_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            i = int64(read(I, inner))
            write(Y_WINNER, inner, i, checked(0, inner, indices, y_winner_length) * y_winner_stride)

    return kernel


# the gradient of x
def scatter_nd_update_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_WINNER: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_winner = int64(read(Y_WINNER, outer))
        y_grad = real(read(Y_GRAD, outer))
        write(X_GRAD, outer, select(y_winner == int64(-1), y_grad, real(0.0)))

    return kernel


# the gradient of updates
def scatter_nd_update_backward_updates_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, Y_WINNER: GridOperand, I: GridOperand, Y_GRAD: GridOperand,
        UPDATES_GRAD: GridOperand, K: ThreadTile, y_winner_stride: ThreadTile, y_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        checked_index = checked(0, outer, indices, K)
        y_winner = int64(read(Y_WINNER, outer, checked_index * y_winner_stride))
        i = int64(read(I, outer))
        y_grad = real(read(Y_GRAD, outer, checked_index * y_grad_stride))
        write(UPDATES_GRAD, outer, select(y_winner == i, y_grad, real(0.0)))

    return kernel
