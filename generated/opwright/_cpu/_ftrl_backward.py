# Generated from optimization/ftrl.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FTRLBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    converter, exp, expm1, log1p, maximum, minimum, power, select, sqrt,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_squares = squares + g * g
# weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
# growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power * log1p(g * g /
#     squares))
# new_linear = linear + g - growth / lr * p
# excess = clip(new_linear, -l1, l1) - new_linear
# the gradient through excess = clip(new_linear, -l1, l1) - new_linear
# the gradient through new_linear = linear + g - growth / lr * p
# the gradient through growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power *
#     log1p(g * g / squares))
# the gradient through weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
# the gradient through new_squares = squares + g * g
# the gradient of p
# the gradient of g
# the gradient of squares
# the gradient of linear
def ftrl_backward_linear_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SQUARES, G, LINEAR, P, NEW_P_GRAD, NEW_LINEAR_GRAD, NEW_SQUARES_GRAD, P_GRAD, G_GRAD, SQUARES_GRAD,
        LINEAR_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [lr_power_is_0_5, lr_power_is_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lr_power = scalar(0, real)
        lr = scalar(1, real)
        l1 = scalar(2, real)
        l2 = scalar(3, real)
        for outer in outer_steps(lo, hi):
            squares = read(SQUARES, outer, real)
            g = read(G, outer, real)
            part = g * g
            new_squares = squares + part
            part_2 = sqrt(new_squares)
            part_3 = -lr_power
            weight = part_2 if lr_power_is_0_5 else power(new_squares, part_3)
            part_4 = squares == real(0.0)
            part_5 = -weight
            part_6 = part / squares
            part_7 = lr_power * log1p(part_6)
            part_8 = expm1(part_7)
            growth = real(0.0) if lr_power_is_0 else select(part_4, weight, part_5 * part_8)
            linear = read(LINEAR, outer, real)
            part_9 = growth / lr
            p = read(P, outer, real)
            new_linear = linear + g - part_9 * p
            part_10 = -l1
            part_11 = maximum(new_linear, part_10)
            excess = minimum(part_11, l1) - new_linear
            part_12 = (excess == real(0.0)) & (weight == real(0.0))
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part_13 = weight / lr + real(2.0) * l2
            excess_grad = select(part_12, real(0.0), new_p_grad / part_13)
            part_14 = excess_grad != real(0.0)
            new_linear_grad = read(NEW_LINEAR_GRAD, outer, real)
            new_linear_grad_2 = (
                select(
                    part_14,
                    select(
                        (l1 > part_11) | (l1 == part_11) & (part_9 < real(0.0)),
                        select(
                            (new_linear > part_10) | (new_linear == part_10) & (-part_9 < real(0.0)),
                            excess_grad,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_14, -excess_grad, real(0.0))
                + new_linear_grad
            )
            part_15 = -new_linear_grad_2
            growth_grad = part_15 * p / lr
            weight_grad = (
                select(part_12, real(0.0), -(new_p_grad * (excess / part_13) / part_13) / lr)
                + (real(0.0) if lr_power_is_0 else select(part_4, growth_grad, real(0.0)))
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(growth_grad * part_8)))
            )
            part_16 = weight_grad != real(0.0)
            new_squares_grad = read(NEW_SQUARES_GRAD, outer, real)
            new_squares_grad_2 = (
                select(part_16, real(0.5) * weight_grad / part_2 if lr_power_is_0_5 else real(0.0), real(0.0))
                + select(
                    part_16,
                    real(0.0)
                    if lr_power_is_0_5
                    else weight_grad
                    * select(part_3 != real(0.0), part_3 * power(new_squares, part_3 - real(1.0)), real(0.0)),
                    real(0.0),
                )
                + new_squares_grad
            )
            part_17 = growth_grad * part_5 * exp(part_7) * lr_power / (real(1.0) + part_6)
            part_18 = real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_17 / squares * g)
            part_19 = new_squares_grad_2 * g
            write(P_GRAD, outer, part_15 * part_9)
            write(G_GRAD, outer, new_linear_grad_2 + part_18 + part_18 + part_19 + part_19)
            write(
                SQUARES_GRAD,
                outer,
                (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_17 * part_6 / squares)))
                + new_squares_grad_2,
            )
            write(LINEAR_GRAD, outer, new_linear_grad_2)
        return status()

    return kernel
