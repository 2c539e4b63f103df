# Generated from resize/resample.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ResampleBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def resample_backward_x_grad_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, real(0.0))

    return kernel


# the gradient of x
def resample_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, Y_GRAD: GridOperand, WEIGHTS: GridOperand, X_GRAD: GridOperand,
        x_length: ThreadTile, x_grad_length: ThreadTile, x_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            y_grad = real(read(Y_GRAD, inner))
            weights = real(read(WEIGHTS, inner))
            add_to(
                X_GRAD,
                inner,
                y_grad * weights,
                checked(1, inner, checked(0, inner, indices, x_length), x_grad_length) * x_grad_stride,
            )

    return kernel


# the gradient of weights
def resample_backward_weights_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, INDICES: GridOperand, X: GridOperand, WEIGHTS_GRAD: GridOperand,
        x_length: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        part = checked(0, outer, indices, x_length) * x_stride
        running_weights_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner, part))
            running_weights_grad_sum = feed(running_weights_grad_sum, inner, y_grad * x)
        weights_grad_sum = outcome(running_weights_grad_sum, outer, 0, 0)
        write(WEIGHTS_GRAD, outer, weights_grad_sum)

    return kernel
