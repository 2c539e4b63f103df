# Generated from normalization/scale.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScaleBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def scale_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, SCALE: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        scale = real(read(SCALE, outer))
        write(X_GRAD, outer, y_grad * scale)

    return kernel


# the gradient of scale
# the gradient of bias
def scale_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, SCALE_GRAD: GridOperand, BIAS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_scale_grad_sum = start(outer, "sum", real)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            running_scale_grad_sum = feed(running_scale_grad_sum, inner, y_grad * x)
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 1)
        write(SCALE_GRAD, outer, scale_grad_sum)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel
