# Generated from optimization/centered_rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CenteredRMSPropBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(max(variance, 0) + epsilon)
# the gradient through variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# the gradient through the gradient through variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# the gradient through the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(max(variance,
#     0) + epsilon)
# the gradient of g
# the gradient of m
# the gradient of v
# the gradient of new_p_grad
# the gradient of new_m_grad
# the gradient of new_v_grad
# the gradient of new_velocity_grad
def centered_rms_prop_backward_backward_new_velocity_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        V, M, G, NEW_P_GRAD, NEW_VELOCITY_GRAD, V_GRAD_GRAD, M_GRAD_GRAD, G_GRAD_GRAD, VELOCITY_GRAD_GRAD,
        NEW_V_GRAD, P_GRAD_GRAD, G_GRAD, M_GRAD, V_GRAD, NEW_P_GRAD_GRAD, NEW_M_GRAD_GRAD, NEW_V_GRAD_GRAD,
        NEW_VELOCITY_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        rho = scalar(0, real)
        value1_rho = scalar(1, real)
        lr = scalar(2, real)
        epsilon = scalar(3, real)
        momentum = scalar(4, real)
        for outer in outer_steps(lo, hi):
            v = read(V, outer, real)
            m = read(M, outer, real)
            g = read(G, outer, real)
            part = g - m
            variance = rho * (v - m * m + value1_rho * (part * part))
            new_p_grad = read(NEW_P_GRAD, outer, real)
            new_velocity_grad = read(NEW_VELOCITY_GRAD, outer, real)
            new_velocity_grad_2 = -new_p_grad + new_velocity_grad
            part_2 = (
                (variance > real(0.0))
                | (variance == real(0.0)) & ((part + part) * value1_rho * rho < real(0.0))
            )
            part_3 = lr * g
            part_4 = real(-0.5) * (new_velocity_grad_2 * part_3)
            part_5 = maximum(variance, real(0.0)) + epsilon
            part_6 = rsqrt(part_5)
            part_7 = part_4 * part_6 / part_5
            variance_grad = select(part_2, part_7, real(0.0))
            part_8 = variance_grad != real(0.0)
            v_grad_grad = read(V_GRAD_GRAD, outer, real)
            part_9 = v_grad_grad * rho
            m_grad_grad = read(M_GRAD_GRAD, outer, real)
            part_10 = m_grad_grad * m
            part_11 = -m_grad_grad
            part_12 = real(2.0) * part
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            variance_grad_grad = select(
                part_8,
                part_9
                + (-(part_10 + part_10) + part_11 * part_12 * value1_rho) * rho
                + g_grad_grad * part_12 * value1_rho * rho,
                real(0.0),
            )
            velocity_grad_grad = read(VELOCITY_GRAD_GRAD, outer, real)
            part_13 = g_grad_grad * lr
            part_14 = variance_grad_grad != real(0.0)
            part_15 = variance_grad_grad / part_5
            part_16 = part_15 * part_6 * real(-0.5)
            new_velocity_grad__grad = (
                velocity_grad_grad * momentum
                + part_13 * part_6
                + select(part_14, select(part_2, part_16 * part_3, real(0.0)), real(0.0))
            )
            variance_grad_2 = (
                select(part_2, real(-0.5) * (part_13 * new_velocity_grad_2) * part_6 / part_5, real(0.0))
                + select(
                    part_14,
                    select(
                        part_2,
                        select(
                            part_2,
                            -(variance_grad_grad * part_7 / part_5)
                            + real(-0.5) * (part_15 * part_4) * part_6 / part_5,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            part_17 = variance_grad * rho
            part_18 = part_17 * value1_rho
            part_19 = part_11 * part_18 * real(2.0)
            part_20 = g_grad_grad * part_18 * real(2.0)
            part_21 = g_grad_grad * value1_rho
            new_v_grad = read(NEW_V_GRAD, outer, real)
            part_22 = variance_grad_2 != real(0.0)
            part_23 = variance_grad_2 * rho
            part_24 = part_23 * value1_rho * part_12
            part_25 = select(part_8, m_grad_grad * -part_17, real(0.0))
            part_26 = select(part_22, -part_23 * m, real(0.0))
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                select(part_8, part_19, real(0.0))
                + select(part_8, part_20, real(0.0))
                + part_21 * new_v_grad
                + g_grad_grad * new_v_grad * value1_rho
                + select(part_14, select(part_2, part_16 * new_velocity_grad_2 * lr, real(0.0)), real(0.0))
                + select(part_22, part_24, real(0.0)),
            )
            write(
                M_GRAD,
                outer,
                part_25
                + part_25
                + select(part_8, -part_19, real(0.0))
                + select(part_8, -part_20, real(0.0))
                + part_26
                + part_26
                + select(part_22, -part_24, real(0.0)),
            )
            write(V_GRAD, outer, select(part_22, part_23, real(0.0)))
            write(NEW_P_GRAD_GRAD, outer, p_grad_grad - new_velocity_grad__grad)
            write(NEW_M_GRAD_GRAD, outer, m_grad_grad * rho + part_21)
            write(NEW_V_GRAD_GRAD, outer, part_9 + part_21 * g + g_grad_grad * (value1_rho * g))
            write(NEW_VELOCITY_GRAD_GRAD, outer, new_velocity_grad__grad)
        return status()

    return kernel
