# Generated from arithmetic/atanh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AtanhBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
# the gradient of y_grad
def atanh_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        part = y_grad / real(2.0)
        x = real(read(X, outer))
        part_2 = real(1.0) + x
        part_3 = -x_grad_grad
        part_4 = real(1.0) - x
        write(X_GRAD, outer, -(x_grad_grad * (part / part_2) / part_2) + part_3 * (-part / part_4) / part_4)
        write(Y_GRAD_GRAD, outer, (x_grad_grad / part_2 - part_3 / part_4) / real(2.0))

    return kernel
