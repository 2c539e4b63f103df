# Generated from indexing/scatter_nd_update.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdUpdateBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_backward_backward_y_winner_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_WINNER, outer, int64(-1))

    return kernel


# the gradient through y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_backward_backward_y_winner_nest(variant: GridVariant) -> Any:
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


# the gradient of y_grad
def scatter_nd_update_backward_backward_y_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of y_grad
def scatter_nd_update_backward_backward_y_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, Y_WINNER: GridOperand, I: GridOperand,
        UPDATES_GRAD_GRAD: GridOperand, Y_GRAD_GRAD_PART: GridOperand, K: ThreadTile,
        y_grad_grad_part_length: ThreadTile, y_grad_grad_part_stride: ThreadTile, y_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            checked_index = checked(0, inner, indices, K)
            y_winner = int64(read(Y_WINNER, inner, checked_index * y_winner_stride))
            i = int64(read(I, inner))
            updates_grad_grad = real(read(UPDATES_GRAD_GRAD, inner))
            add_to(
                Y_GRAD_GRAD_PART,
                inner,
                select(y_winner == i, updates_grad_grad, real(0.0)),
                checked(1, inner, checked_index, y_grad_grad_part_length) * y_grad_grad_part_stride,
            )

    return kernel


# the gradient of y_grad
def scatter_nd_update_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD_GRAD_PART: GridOperand, Y_WINNER: GridOperand, X_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad_grad_part = real(read(Y_GRAD_GRAD_PART, outer))
        y_winner = int64(read(Y_WINNER, outer))
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, y_grad_grad_part + select(y_winner == int64(-1), x_grad_grad, real(0.0)))

    return kernel
