# Generated from arithmetic/tan.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of TanBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, cos, sin
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
# the gradient of y_grad
def tan_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        x = real(read(X, outer))
        part = cos(x)
        part_2 = y_grad / part
        part_3 = sin(x)
        part_4 = -x_grad_grad
        part_5 = -(part_4 * part_3)
        part_6 = part_5 / part
        part_7 = part_6 * y_grad
        part_8 = x_grad_grad * part
        part_9 = part_3 / part
        part_10 = y_grad * part_9 / part
        write(
            X_GRAD,
            outer,
            -(x_grad_grad * part_2 * part_3)
            + part_7 / part * part
            - (-(part_8 * part_2 / part) - part_5 * part_10 / part - part_7 * part_9 / part) * part_3
            + part_4 * -part_10 * part,
        )
        write(Y_GRAD_GRAD, outer, part_8 / part + part_6 * part_9)

    return kernel
