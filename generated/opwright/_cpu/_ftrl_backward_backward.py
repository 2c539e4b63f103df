# Generated from optimization/ftrl.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FTRLBackwardBackward."""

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
# the gradient through the gradient through new_squares = squares + g * g
# the gradient through the gradient through weight = sqrt(new_squares) if lr_power == -0.5 else new_squares **
#     -lr_power
# the gradient through the gradient through growth = 0 if lr_power == 0 else weight if squares == 0 else
#     -weight * expm1(lr_power * log1p(g * g / squares))
# the gradient through the gradient through new_linear = linear + g - growth / lr * p
# the gradient through the gradient through excess = clip(new_linear, -l1, l1) - new_linear
# the gradient of p
# the gradient of g
# the gradient of squares
# the gradient of linear
# the gradient of new_p_grad
# the gradient of new_squares_grad
# the gradient of new_linear_grad
def ftrl_backward_backward_new_linear_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SQUARES, G, LINEAR, P, NEW_P_GRAD, NEW_LINEAR_GRAD, NEW_SQUARES_GRAD, SQUARES_GRAD_GRAD, G_GRAD_GRAD,
        LINEAR_GRAD_GRAD, P_GRAD_GRAD, P_GRAD, G_GRAD, SQUARES_GRAD, LINEAR_GRAD, NEW_P_GRAD_GRAD,
        NEW_SQUARES_GRAD_GRAD, NEW_LINEAR_GRAD_GRAD,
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
            part_14 = new_p_grad / part_13
            excess_grad = select(part_12, real(0.0), part_14)
            part_15 = excess_grad != real(0.0)
            part_16 = (l1 > part_11) | (l1 == part_11) & (part_9 < real(0.0))
            part_17 = (new_linear > part_10) | (new_linear == part_10) & (-part_9 < real(0.0))
            new_linear_grad = read(NEW_LINEAR_GRAD, outer, real)
            new_linear_grad_2 = (
                select(
                    part_15, select(part_16, select(part_17, excess_grad, real(0.0)), real(0.0)), real(0.0),
                )
                + select(part_15, -excess_grad, real(0.0))
                + new_linear_grad
            )
            part_18 = -new_linear_grad_2
            growth_grad = part_18 * p / lr
            part_19 = excess / part_13
            part_20 = new_p_grad * part_19 / part_13
            weight_grad = (
                select(part_12, real(0.0), -part_20 / lr)
                + (real(0.0) if lr_power_is_0 else select(part_4, growth_grad, real(0.0)))
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(growth_grad * part_8)))
            )
            part_21 = weight_grad != real(0.0)
            part_22 = real(0.5) * weight_grad / part_2
            part_23 = part_3 != real(0.0)
            part_24 = part_3 - real(1.0)
            part_25 = select(part_23, part_3 * power(new_squares, part_24), real(0.0))
            new_squares_grad = read(NEW_SQUARES_GRAD, outer, real)
            new_squares_grad_2 = (
                select(part_21, part_22 if lr_power_is_0_5 else real(0.0), real(0.0))
                + select(part_21, real(0.0) if lr_power_is_0_5 else weight_grad * part_25, real(0.0))
                + new_squares_grad
            )
            squares_grad_grad = read(SQUARES_GRAD_GRAD, outer, real)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part_26 = g_grad_grad * g
            new_squares_grad__grad = squares_grad_grad + part_26 + part_26
            weight_grad_grad = select(
                part_21,
                (new_squares_grad__grad / part_2 * real(0.5) if lr_power_is_0_5 else real(0.0))
                + (real(0.0) if lr_power_is_0_5 else new_squares_grad__grad * part_25),
                real(0.0),
            )
            part_27 = -squares_grad_grad
            part_28 = part_27 / squares
            part_29 = part_28 * part_6
            part_30 = real(1.0) + part_6
            part_31 = part_29 / part_30 * lr_power
            part_32 = exp(part_7)
            part_33 = part_31 * part_32
            part_34 = part_26 + part_26
            part_35 = part_34 / squares
            part_36 = part_35 / part_30 * lr_power
            part_37 = part_36 * part_32
            part_38 = weight_grad_grad != real(0.0)
            part_39 = -weight_grad_grad
            growth_grad_grad = (
                (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_33 * part_5))
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_37 * part_5))
                + select(
                    part_38,
                    real(0.0) if lr_power_is_0 else select(part_4, weight_grad_grad, real(0.0)),
                    real(0.0),
                )
                + select(
                    part_38,
                    real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_39 * part_8),
                    real(0.0),
                )
            )
            linear_grad_grad = read(LINEAR_GRAD_GRAD, outer, real)
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            part_40 = growth_grad_grad != real(0.0)
            part_41 = growth_grad_grad / lr
            new_linear_grad__grad = (
                linear_grad_grad
                + g_grad_grad
                - p_grad_grad * part_9
                + select(part_40, -(part_41 * p), real(0.0))
            )
            excess_grad_grad = select(
                part_15,
                select(part_16, select(part_17, new_linear_grad__grad, real(0.0)), real(0.0))
                - new_linear_grad__grad,
                real(0.0),
            )
            part_42 = -(weight_grad_grad / lr)
            part_43 = part_42 / part_13
            part_44 = part_43 * new_p_grad
            excess_grad_2 = select(part_38, select(part_12, real(0.0), part_44 / part_13), real(0.0))
            new_linear_grad_3 = select(
                excess_grad_2 != real(0.0),
                select(part_16, select(part_17, excess_grad_2, real(0.0)), real(0.0)) - excess_grad_2,
                real(0.0),
            )
            part_45 = new_linear_grad_3 != real(0.0)
            part_46 = -new_linear_grad_3
            growth_grad_2 = p_grad_grad * part_18 / lr + select(part_45, part_46 * p / lr, real(0.0))
            part_47 = excess_grad_grad != real(0.0)
            weight_grad_2 = (
                (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_33 * growth_grad)))
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_37 * growth_grad)))
                + select(
                    part_38,
                    select(
                        part_12,
                        real(0.0),
                        (-(part_42 * part_20 / part_13) - part_44 * part_19 / part_13) / lr,
                    ),
                    real(0.0),
                )
                + select(
                    part_47,
                    select(part_12, real(0.0), -(excess_grad_grad * part_14 / part_13) / lr),
                    real(0.0),
                )
                + (real(0.0) if lr_power_is_0 else select(part_4, growth_grad_2, real(0.0)))
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(growth_grad_2 * part_8)))
            )
            part_48 = weight_grad_2 != real(0.0)
            new_squares_grad_3 = (
                select(
                    part_21,
                    real(0.5) * -(new_squares_grad__grad * part_22 / part_2) / part_2
                    if lr_power_is_0_5
                    else real(0.0),
                    real(0.0),
                )
                + select(
                    part_21,
                    real(0.0)
                    if lr_power_is_0_5
                    else select(
                        part_23,
                        new_squares_grad__grad
                        * weight_grad
                        * part_3
                        * select(
                            part_24 != real(0.0),
                            part_24 * power(new_squares, part_24 - real(1.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_48, real(0.5) * weight_grad_2 / part_2 if lr_power_is_0_5 else real(0.0), real(0.0),
                )
                + select(part_48, real(0.0) if lr_power_is_0_5 else weight_grad_2 * part_25, real(0.0))
            )
            part_49 = growth_grad * part_5
            part_50 = part_49 * part_32 * lr_power / part_30
            part_51 = part_31 * part_49
            part_52 = (
                part_28 * part_50
                + select(part_51 != real(0.0), part_51 * part_32, real(0.0)) * lr_power / part_30
                - part_29 * part_50 / part_30
            )
            part_53 = real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_52 / squares * g)
            part_54 = part_50 / squares
            part_55 = real(0.0) if lr_power_is_0 else select(part_4, real(0.0), g_grad_grad * part_54)
            part_56 = part_36 * part_49
            part_57 = (
                select(part_56 != real(0.0), part_56 * part_32, real(0.0)) * lr_power / part_30
                - part_35 * part_50 / part_30
            )
            part_58 = real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_57 / squares * g)
            part_59 = g_grad_grad * new_squares_grad_2
            part_60 = part_39 * growth_grad * part_32 * lr_power / part_30
            part_61 = select(
                part_38,
                real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_60 / squares * g),
                real(0.0),
            )
            part_62 = growth_grad_2 * part_5 * part_32 * lr_power / part_30
            part_63 = real(0.0) if lr_power_is_0 else select(part_4, real(0.0), part_62 / squares * g)
            part_64 = select(new_squares_grad_3 != real(0.0), new_squares_grad_3 * g, real(0.0))
            write(
                P_GRAD,
                outer,
                select(part_40, part_41 * part_18, real(0.0)) + select(part_45, part_46 * part_9, real(0.0)),
            )
            write(
                G_GRAD,
                outer,
                part_53
                + part_53
                + part_55
                + part_58
                + part_55
                + part_58
                + part_59
                + part_59
                + part_61
                + part_61
                + new_linear_grad_3
                + part_63
                + part_63
                + part_64
                + part_64,
            )
            write(
                SQUARES_GRAD,
                outer,
                (
                    real(0.0)
                    if lr_power_is_0
                    else select(part_4, real(0.0), -(part_27 * (part_50 * part_6 / squares) / squares))
                )
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_52 * part_6 / squares)))
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_34 * part_54 / squares)))
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_57 * part_6 / squares)))
                + select(
                    part_38,
                    real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_60 * part_6 / squares)),
                    real(0.0),
                )
                + (real(0.0) if lr_power_is_0 else select(part_4, real(0.0), -(part_62 * part_6 / squares)))
                + new_squares_grad_3,
            )
            write(LINEAR_GRAD, outer, new_linear_grad_3)
            write(
                NEW_P_GRAD_GRAD,
                outer,
                select(part_38, select(part_12, real(0.0), part_43 * part_19), real(0.0))
                + select(part_47, select(part_12, real(0.0), excess_grad_grad / part_13), real(0.0)),
            )
            write(NEW_SQUARES_GRAD_GRAD, outer, new_squares_grad__grad)
            write(NEW_LINEAR_GRAD_GRAD, outer, new_linear_grad__grad)
        return status()

    return kernel
