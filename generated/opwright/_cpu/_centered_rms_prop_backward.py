# Generated from optimization/centered_rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CenteredRMSPropBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_var = rho * (var + (1 - rho) * (g - m) ** 2)
# the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
# the gradient through new_var = rho * (var + (1 - rho) * (g - m) ** 2)
# the gradient of p
# the gradient of g
# the gradient of m
# the gradient of var
# the gradient of velocity
def centered_rms_prop_backward_velocity_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        VAR, G, M, NEW_P_GRAD, NEW_VELOCITY_GRAD, NEW_VAR_GRAD, NEW_M_GRAD, P_GRAD, G_GRAD, M_GRAD, VAR_GRAD,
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
            var = read(VAR, outer, real)
            g = read(G, outer, real)
            m = read(M, outer, real)
            part = g - m
            new_var = rho * (var + value1_rho * (part * part))
            new_p_grad = read(NEW_P_GRAD, outer, real)
            new_velocity_grad = read(NEW_VELOCITY_GRAD, outer, real)
            new_velocity_grad_2 = -new_p_grad + new_velocity_grad
            part_2 = new_var + epsilon
            part_3 = rsqrt(part_2)
            new_var_grad = read(NEW_VAR_GRAD, outer, real)
            new_var_grad_2 = real(-0.5) * (new_velocity_grad_2 * (lr * g)) * part_3 / part_2 + new_var_grad
            part_4 = new_var_grad_2 * rho
            part_5 = part_4 * value1_rho * (real(2.0) * part)
            new_m_grad = read(NEW_M_GRAD, outer, real)
            write(P_GRAD, outer, new_p_grad)
            write(G_GRAD, outer, new_velocity_grad_2 * part_3 * lr + part_5 + new_m_grad * value1_rho)
            write(M_GRAD, outer, -part_5 + new_m_grad * rho)
            write(VAR_GRAD, outer, part_4)
            write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)
        return status()

    return kernel
