# Generated from quantize/dequantize_linear.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DequantizeLinearBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of scale
def dequantize_linear_backward_scale_grad_nest(variant: GridVariant) -> Any:
    [real, Q] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, ZERO_POINT: GridOperand, SCALE_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        zero_point = Q(read(ZERO_POINT, outer))
        zero_point_as_real = real(zero_point)
        running_scale_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = Q(read(X, inner))
            running_scale_grad_sum = feed(
                running_scale_grad_sum, inner, y_grad * (real(x) - zero_point_as_real),
            )
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        write(SCALE_GRAD, outer, scale_grad_sum)

    return kernel
