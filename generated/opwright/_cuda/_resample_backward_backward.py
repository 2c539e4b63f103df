# Generated from resize/resample.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ResampleBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def resample_backward_backward_x_grad__start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, real(0.0))

    return kernel


# the gradient of x
def resample_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, WEIGHTS_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand,
        X_GRAD: GridOperand, x_length: ThreadTile, x_grad__length: ThreadTile, x_grad__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            weights_grad_grad = real(read(WEIGHTS_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                X_GRAD,
                inner,
                weights_grad_grad * y_grad,
                checked(1, inner, checked(0, inner, indices, x_length), x_grad__length) * x_grad__stride,
            )

    return kernel


# the gradient of weights
def resample_backward_backward_weights_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand,
        WEIGHTS_GRAD: GridOperand, x_length: ThreadTile, K: ThreadTile, x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        part = checked(1, outer, checked(0, outer, indices, x_length), K) * x_grad_grad_stride
        running_weights_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner, part))
            y_grad = real(read(Y_GRAD, inner))
            running_weights_grad_sum = feed(running_weights_grad_sum, inner, x_grad_grad * y_grad)
        weights_grad_sum = outcome(running_weights_grad_sum, outer, 0, 0)
        write(WEIGHTS_GRAD, outer, weights_grad_sum)

    return kernel


# the gradient of y_grad
def resample_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WEIGHTS_GRAD_GRAD: GridOperand, INDICES: GridOperand, X: GridOperand,
        X_GRAD_GRAD: GridOperand, WEIGHTS: GridOperand, Y_GRAD_GRAD: GridOperand, x_length: ThreadTile,
        x_stride: ThreadTile, K: ThreadTile, x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weights_grad_grad = real(read(WEIGHTS_GRAD_GRAD, inner))
            indices = int64(read(INDICES, inner))
            checked_index = checked(0, inner, indices, x_length)
            x = real(read(X, inner, checked_index * x_stride))
            x_grad_grad = real(
                read(X_GRAD_GRAD, inner, checked(1, inner, checked_index, K) * x_grad_grad_stride),
            )
            weights = real(read(WEIGHTS, inner))
            running_y_grad_grad_sum = feed(
                running_y_grad_grad_sum, inner, weights_grad_grad * x + x_grad_grad * weights,
            )
        y_grad_grad_sum = outcome(running_y_grad_grad_sum, outer, 0, 0)
        write(Y_GRAD_GRAD, outer, y_grad_grad_sum)

    return kernel
