# Generated from quantize/dequantize_linear.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DequantizeLinearBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def dequantize_linear_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, Q] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SCALE_GRAD_GRAD: GridOperand, X: GridOperand, ZERO_POINT: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        x = Q(read(X, outer))
        zero_point = Q(read(ZERO_POINT, outer))
        write(Y_GRAD_GRAD, outer, scale_grad_grad * (real(x) - real(zero_point)))

    return kernel
