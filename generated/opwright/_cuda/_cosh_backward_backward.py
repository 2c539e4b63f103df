# Generated from arithmetic/cosh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CoshBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# half = exp(abs(x) / 2)
# the gradient through half = exp(abs(x) / 2)
# the gradient through the gradient through half = exp(abs(x) / 2)
# the gradient of x
# the gradient of y_grad
def cosh_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        half = exp(absolute(x) / real(2.0))
        y_grad = real(read(Y_GRAD, outer))
        part = half / real(2.0)
        part_2 = y_grad / half
        part_3 = real(0.5) / half
        part_4 = part_2 * part_3 / half
        part_5 = part_3 / half
        part_6 = y_grad * part_5 / half
        half_grad = y_grad * half / real(2.0) + y_grad * part - part_4 - part_6
        part_7 = x > real(0.0)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        part_8 = select(part_7, x_grad_grad, real(0.0)) + select(part_7, real(0.0), -x_grad_grad)
        part_9 = part_8 != real(0.0)
        part_10 = half_grad != real(0.0)
        part_11 = part_8 / real(2.0)
        half_grad_grad = select(part_9, select(part_10, part_11 * half, real(0.0)), real(0.0))
        part_12 = half_grad_grad != real(0.0)
        part_13 = half_grad_grad / real(2.0)
        part_14 = -half_grad_grad
        part_15 = part_14 / half
        part_16 = part_15 * y_grad
        part_17 = part_15 * part_3
        half_grad_2 = select(
            part_12,
            part_13 * y_grad
            + half_grad_grad * y_grad / real(2.0)
            - part_14 * part_4 / half
            - (part_15 * part_2 + part_16 / half) * part_3 / half
            - part_17 * part_2 / half
            - part_14 * part_6 / half
            - part_16 * part_5 / half,
            real(0.0),
        )
        part_18 = part_11 * half_grad
        part_19 = select(part_18 != real(0.0), part_18 * half, real(0.0)) / real(2.0)
        part_20 = half_grad_2 != real(0.0)
        part_21 = select(part_20, half_grad_2 * half, real(0.0)) / real(2.0)
        write(
            X_GRAD,
            outer,
            select(part_9, select(part_10, select(part_7, part_19, -part_19), real(0.0)), real(0.0))
            + select(part_20, select(part_7, part_21, -part_21), real(0.0)),
        )
        write(
            Y_GRAD_GRAD,
            outer,
            select(
                part_12,
                part_13 * half + half_grad_grad * part + part_17 / half + part_15 * part_5,
                real(0.0),
            ),
        )

    return kernel
