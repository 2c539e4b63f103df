# Generated from optimization/rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSPropBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_v = rho * v + (1 - rho) * g * g
# the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
# the gradient through new_v = rho * v + (1 - rho) * g * g
# the gradient of p
# the gradient of g
# the gradient of v
# the gradient of velocity
def rms_prop_backward_velocity_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        V, G, NEW_P_GRAD, NEW_VELOCITY_GRAD, NEW_V_GRAD, P_GRAD, G_GRAD, V_GRAD, VELOCITY_GRAD,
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
            g = read(G, outer, real)
            part = value1_rho * g
            new_v = rho * v + part * g
            new_p_grad = read(NEW_P_GRAD, outer, real)
            new_velocity_grad = read(NEW_VELOCITY_GRAD, outer, real)
            new_velocity_grad_2 = -new_p_grad + new_velocity_grad
            part_2 = new_v + epsilon
            part_3 = rsqrt(part_2)
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_v_grad_2 = real(-0.5) * (new_velocity_grad_2 * (lr * g)) * part_3 / part_2 + new_v_grad
            write(P_GRAD, outer, new_p_grad)
            write(
                G_GRAD,
                outer,
                new_velocity_grad_2 * part_3 * lr + new_v_grad_2 * g * value1_rho + new_v_grad_2 * part,
            )
            write(V_GRAD, outer, new_v_grad_2 * rho)
            write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)
        return status()

    return kernel
