# Generated from arithmetic/asinh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AsinhBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# a = abs(x)
# the gradient through size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a *
#     a)))
# the gradient through a = abs(x)
# the gradient through the gradient through a = abs(x)
# the gradient through the gradient through size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a
#     / (1 + sqrt(1 + a * a)))
# the gradient of x
# the gradient of y_grad
def asinh_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        a = absolute(x)
        part = x == real(0.0)
        part_2 = x < real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        size_grad = select(
            part, real(0.0), select(part_2, -y_grad, real(0.0)) + select(part_2, real(0.0), y_grad),
        )
        part_3 = size_grad != real(0.0)
        part_4 = a > real(1000000000.0)
        part_5 = size_grad / a
        part_6 = a * a
        part_7 = real(1.0) + part_6
        part_8 = sqrt(part_7)
        part_9 = real(1.0) + part_8
        part_10 = part_6 / part_9
        part_11 = real(1.0) + (a + part_10)
        part_12 = size_grad / part_11
        part_13 = part_12 / part_9
        part_14 = select(part_4, real(0.0), part_13 * a)
        part_15 = part_7 != real(0.0)
        part_16 = part_12 * part_10 / part_9
        part_17 = real(0.5) * -part_16 / part_8
        part_18 = select(part_4, real(0.0), select(part_15, part_17 * a, real(0.0)))
        a_grad = select(
            part_3,
            select(part_4, part_5, real(0.0))
            + select(part_4, real(0.0), part_12)
            + part_14
            + part_14
            + part_18
            + part_18,
            real(0.0),
        )
        part_19 = x > real(0.0)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        a_grad_grad = select(
            a_grad != real(0.0),
            select(part_19, x_grad_grad, real(0.0)) + select(part_19, real(0.0), -x_grad_grad),
            real(0.0),
        )
        part_20 = a_grad_grad != real(0.0)
        part_21 = a_grad_grad * a
        part_22 = part_21 + part_21
        part_23 = -(part_22 / part_8 * real(0.5))
        part_24 = part_23 / part_9
        part_25 = a_grad_grad + part_22 / part_9 + select(part_15, part_24 * part_10, real(0.0))
        size_grad_grad = select(
            part_20,
            select(
                part_3,
                select(part_4, a_grad_grad / a, real(0.0)) + select(part_4, real(0.0), part_25 / part_11),
                real(0.0),
            ),
            real(0.0),
        )
        part_26 = part_25 * part_12 / part_11
        part_27 = select(part_4, real(0.0), a_grad_grad * part_13)
        part_28 = select(part_15, part_24 * part_12, real(0.0)) - part_26
        part_29 = select(part_4, real(0.0), part_28 / part_9 * a)
        part_30 = select(part_4, real(0.0), select(part_15, a_grad_grad * part_17, real(0.0)))
        part_31 = select(
            part_4,
            real(0.0),
            select(
                part_15,
                real(0.5)
                * (
                    select(part_15, -(part_22 * part_17 / part_8), real(0.0))
                    + (
                        -(part_22 * part_13 / part_9)
                        + select(part_15, -(part_23 * part_16 / part_9), real(0.0))
                        - part_28 * part_10 / part_9
                    )
                )
                / part_8
                * a,
                real(0.0),
            ),
        )
        a_grad_2 = select(
            part_20,
            select(
                part_3,
                select(part_4, -(a_grad_grad * part_5 / a), real(0.0))
                + select(part_4, real(0.0), -part_26)
                + part_27
                + part_29
                + part_27
                + part_29
                + part_30
                + part_31
                + part_30
                + part_31,
                real(0.0),
            ),
            real(0.0),
        )
        part_32 = size_grad_grad != real(0.0)
        write(X_GRAD, outer, select(a_grad_2 != real(0.0), select(part_19, a_grad_2, -a_grad_2), real(0.0)))
        write(
            Y_GRAD_GRAD,
            outer,
            select(part, x_grad_grad, real(0.0))
            + select(part_32, select(part, real(0.0), select(part_2, -size_grad_grad, real(0.0))), real(0.0))
            + select(part_32, select(part, real(0.0), select(part_2, real(0.0), size_grad_grad)), real(0.0)),
        )

    return kernel
