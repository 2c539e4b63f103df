# Generated from arithmetic/acos.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AcosBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
# the gradient of y_grad
def acos_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        part = -x_grad_grad
        y_grad = real(read(Y_GRAD, outer))
        x = real(read(X, outer))
        part_2 = real(1.0) - x
        part_3 = real(1.0) + x
        part_4 = part_2 * part_3
        part_5 = rsqrt(part_4)
        part_6 = real(-0.5) * (part * y_grad) * part_5 / part_4
        write(X_GRAD, outer, -(part_6 * part_3) + part_6 * part_2)
        write(Y_GRAD_GRAD, outer, part * part_5)

    return kernel
