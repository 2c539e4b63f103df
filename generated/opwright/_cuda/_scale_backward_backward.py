# Generated from normalization/scale.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScaleBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def scale_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SCALE_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        write(X_GRAD, outer, scale_grad_grad * y_grad)

    return kernel


# the gradient of scale
# the gradient of y_grad
def scale_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, BIAS_GRAD_GRAD: GridOperand,
        SCALE_GRAD_GRAD: GridOperand, X: GridOperand, SCALE: GridOperand, SCALE_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        scale = real(read(SCALE, outer))
        running_scale_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            write(Y_GRAD_GRAD, inner, bias_grad_grad + scale_grad_grad * x + x_grad_grad * scale)
            running_scale_grad_sum = feed(running_scale_grad_sum, inner, x_grad_grad * y_grad)
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        write(SCALE_GRAD, outer, scale_grad_sum)

    return kernel
