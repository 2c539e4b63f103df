# Generated from optimization/centered_rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CenteredRMSPropBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(max(variance, 0) + epsilon)
# the gradient through variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# the gradient of p
# the gradient of g
# the gradient of m
# the gradient of v
# the gradient of velocity
def centered_rms_prop_backward_velocity_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        V, M, G, NEW_P_GRAD, NEW_VELOCITY_GRAD, NEW_V_GRAD, NEW_M_GRAD, P_GRAD, G_GRAD, M_GRAD, V_GRAD,
        VELOCITY_GRAD,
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
            part_2 = maximum(variance, real(0.0)) + epsilon
            part_3 = rsqrt(part_2)
            variance_grad = select(
                (variance > real(0.0))
                | (variance == real(0.0)) & ((part + part) * value1_rho * rho < real(0.0)),
                real(-0.5) * (new_velocity_grad_2 * (lr * g)) * part_3 / part_2,
                real(0.0),
            )
            part_4 = variance_grad != real(0.0)
            part_5 = variance_grad * rho
            part_6 = part_5 * value1_rho * (real(2.0) * part)
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_m_grad = read(NEW_M_GRAD, outer, real)
            part_7 = select(part_4, -part_5 * m, real(0.0))
            write(P_GRAD, outer, new_p_grad)
            write(
                G_GRAD,
                outer,
                new_velocity_grad_2 * part_3 * lr
                + select(part_4, part_6, real(0.0))
                + new_v_grad * g * value1_rho
                + new_v_grad * (value1_rho * g)
                + new_m_grad * value1_rho,
            )
            write(M_GRAD, outer, part_7 + part_7 + select(part_4, -part_6, real(0.0)) + new_m_grad * rho)
            write(V_GRAD, outer, select(part_4, part_5, real(0.0)) + new_v_grad * rho)
            write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)
        return status()

    return kernel
