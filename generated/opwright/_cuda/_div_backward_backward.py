# Generated from arithmetic/div.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DivBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, div
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
# the gradient of y_grad
def div_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B_GRAD_GRAD: GridOperand, B: GridOperand, Y_GRAD: GridOperand, A: GridOperand,
        A_GRAD_GRAD: GridOperand, A_GRAD: GridOperand, B_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        part = -b_grad_grad
        b = T(read(B, outer))
        b_as_real = real(b)
        part_2 = part / b_as_real
        y_grad = real(read(Y_GRAD, outer))
        part_3 = part_2 * y_grad
        a = T(read(A, outer))
        part_4 = real(div(a, b))
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        write(A_GRAD, outer, part_3 / b_as_real)
        write(
            B_GRAD,
            outer,
            -(part * (y_grad * part_4 / b_as_real) / b_as_real)
            - part_3 * part_4 / b_as_real
            - a_grad_grad * (y_grad / b_as_real) / b_as_real,
        )
        write(Y_GRAD_GRAD, outer, part_2 * part_4 + a_grad_grad / b_as_real)

    return kernel
