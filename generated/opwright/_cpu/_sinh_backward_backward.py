# Generated from arithmetic/sinh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SinhBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp, expm1, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# half = exp(abs(x) / 2)
# the gradient through size = -expm1(-2 * abs(x)) * (half / 2) * half
# the gradient through half = exp(abs(x) / 2)
# the gradient through the gradient through half = exp(abs(x) / 2)
# the gradient through the gradient through size = -expm1(-2 * abs(x)) * (half / 2) * half
# the gradient of x
# the gradient of y_grad
def sinh_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = absolute(x)
            half = exp(part / real(2.0))
            part_2 = x == real(0.0)
            part_3 = x < real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            size_grad = select(
                part_2, real(0.0), select(part_3, -y_grad, real(0.0)) + select(part_3, real(0.0), y_grad),
            )
            part_4 = size_grad != real(0.0)
            part_5 = size_grad * half
            part_6 = real(-2.0) * part
            part_7 = -expm1(part_6)
            part_8 = half / real(2.0)
            part_9 = part_7 * part_8
            half_grad = select(part_4, part_5 * part_7 / real(2.0) + size_grad * part_9, real(0.0))
            part_10 = half_grad != real(0.0)
            part_11 = x > real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            part_12 = select(part_11, x_grad_grad, real(0.0)) + select(part_11, real(0.0), -x_grad_grad)
            part_13 = part_12 != real(0.0)
            part_14 = part_12 / real(2.0)
            half_grad_grad = select(
                part_10, select(part_13, select(part_10, part_14 * half, real(0.0)), real(0.0)), real(0.0),
            )
            part_15 = part_12 * real(-2.0)
            part_16 = exp(part_6)
            part_17 = -(part_15 * part_16)
            part_18 = part_17 * part_8
            part_19 = half_grad_grad != real(0.0)
            part_20 = half_grad_grad / real(2.0)
            part_21 = part_20 * part_7
            size_grad_grad = (
                select(part_4, select(part_13, part_18 * half, real(0.0)), real(0.0))
                + select(part_19, select(part_4, part_21 * half, real(0.0)), real(0.0))
                + select(part_19, select(part_4, half_grad_grad * part_9, real(0.0)), real(0.0))
            )
            part_22 = half_grad_grad * size_grad
            half_grad_2 = (
                select(part_4, select(part_13, part_18 * size_grad, real(0.0)), real(0.0))
                + select(part_4, select(part_13, part_17 * part_5 / real(2.0), real(0.0)), real(0.0))
                + select(part_19, select(part_4, part_21 * size_grad, real(0.0)), real(0.0))
                + select(part_19, select(part_4, part_22 * part_7 / real(2.0), real(0.0)), real(0.0))
            )
            part_23 = part_15 * -(part_5 * part_8)
            part_24 = select(part_23 != real(0.0), part_23 * part_16, real(0.0)) * real(-2.0)
            part_25 = part_14 * half_grad
            part_26 = select(part_25 != real(0.0), part_25 * half, real(0.0)) / real(2.0)
            part_27 = -(part_20 * part_5 + part_22 * part_8) * part_16 * real(-2.0)
            part_28 = half_grad_2 != real(0.0)
            part_29 = select(part_28, half_grad_2 * half, real(0.0)) / real(2.0)
            part_30 = size_grad_grad != real(0.0)
            write(
                X_GRAD,
                outer,
                select(part_4, select(part_13, select(part_11, part_24, -part_24), real(0.0)), real(0.0))
                + select(
                    part_10,
                    select(
                        part_13, select(part_10, select(part_11, part_26, -part_26), real(0.0)), real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_19, select(part_4, select(part_11, part_27, -part_27), real(0.0)), real(0.0))
                + select(part_28, select(part_11, part_29, -part_29), real(0.0)),
            )
            write(
                Y_GRAD_GRAD,
                outer,
                select(part_2, x_grad_grad, real(0.0))
                + select(
                    part_30, select(part_2, real(0.0), select(part_3, -size_grad_grad, real(0.0))), real(0.0),
                )
                + select(
                    part_30, select(part_2, real(0.0), select(part_3, real(0.0), size_grad_grad)), real(0.0),
                ),
            )
        return status()

    return kernel
