# Generated from arithmetic/div_no_nan.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DivNoNanBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
# the gradient of y_grad
def div_no_nan_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B: GridOperand, B_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, A: GridOperand,
        A_GRAD_GRAD: GridOperand, A_GRAD: GridOperand, B_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b = real(read(B, outer))
        part = b == real(0.0)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        part_2 = -b_grad_grad
        part_3 = part_2 / b
        y_grad = real(read(Y_GRAD, outer))
        part_4 = part_3 * y_grad
        a = real(read(A, outer))
        part_5 = a / b
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        write(A_GRAD, outer, select(part, real(0.0), part_4 / b))
        write(
            B_GRAD,
            outer,
            select(
                part,
                real(0.0),
                -(part_2 * (y_grad * part_5 / b) / b) - part_4 * part_5 / b - a_grad_grad * (y_grad / b) / b,
            ),
        )
        write(Y_GRAD_GRAD, outer, select(part, real(0.0), part_3 * part_5 + a_grad_grad / b))

    return kernel
