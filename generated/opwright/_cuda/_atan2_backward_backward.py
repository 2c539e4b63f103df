# Generated from arithmetic/atan2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Atan2BackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
# the gradient of y_grad
def atan2_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A: GridOperand, B_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, B: GridOperand,
        A_GRAD_GRAD: GridOperand, A_GRAD: GridOperand, B_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        a = real(read(A, outer))
        part = a != real(0.0)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        part_2 = -b_grad_grad
        y_grad = real(read(Y_GRAD, outer))
        part_3 = part_2 * y_grad
        b = real(read(B, outer))
        part_4 = a * a + b * b
        part_5 = a / part_4
        part_6 = -(part_3 * part_5 / part_4)
        part_7 = real(2.0) * a
        part_8 = b != real(0.0)
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        part_9 = a_grad_grad * y_grad
        part_10 = b / part_4
        part_11 = -(part_9 * part_10 / part_4)
        part_12 = real(2.0) * b
        write(
            A_GRAD,
            outer,
            select(part, part_3 / part_4, real(0.0))
            + select(part, part_6 * part_7, real(0.0))
            + select(part_8, part_11 * part_7, real(0.0)),
        )
        write(
            B_GRAD,
            outer,
            select(part, part_6 * part_12, real(0.0))
            + select(part_8, part_9 / part_4, real(0.0))
            + select(part_8, part_11 * part_12, real(0.0)),
        )
        write(
            Y_GRAD_GRAD,
            outer,
            part_2 * select(part, part_5, real(0.0)) + a_grad_grad * select(part_8, part_10, real(0.0)),
        )

    return kernel
