# Generated from arithmetic/pow.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of PowBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, log, power, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
# the gradient of b
# the gradient of y_grad
def pow_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A: GridOperand, B_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, B: GridOperand,
        A_GRAD_GRAD: GridOperand, A_GRAD: GridOperand, B_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        a = T(read(A, outer))
        part = a != T(0)
        b_grad_grad = real(read(B_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        part_2 = b_grad_grad * y_grad
        a_as_real = real(a)
        part_3 = log(a_as_real)
        part_4 = part_2 * part_3
        b = T(read(B, outer))
        part_5 = b != T(0)
        part_6 = b - T(1)
        part_7 = power(a, part_6)
        part_8 = real(select(part_5, b * part_7, T(0)))
        part_9 = real(power(a, b))
        a_grad_grad = real(read(A_GRAD_GRAD, outer))
        part_10 = a_grad_grad * y_grad
        part_11 = part_10 * real(b)
        part_12 = select(part, part_9 * part_3, real(0.0))
        part_7_as_real = real(part_7)
        write(
            A_GRAD,
            outer,
            select(part, part_4 * part_8, real(0.0))
            + select(part, part_2 * part_9 / a_as_real, real(0.0))
            + select(
                part_5,
                part_11 * real(select(part_6 != T(0), part_6 * power(a, part_6 - T(1)), T(0))),
                real(0.0),
            ),
        )
        write(
            B_GRAD,
            outer,
            select(part, part_4 * part_12, real(0.0))
            + select(part_5, part_10 * part_7_as_real, real(0.0))
            + select(part_5, part_11 * select(part, part_7_as_real * part_3, real(0.0)), real(0.0)),
        )
        write(Y_GRAD_GRAD, outer, b_grad_grad * part_12 + a_grad_grad * part_8)

    return kernel
