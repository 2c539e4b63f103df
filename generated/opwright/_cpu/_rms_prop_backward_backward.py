# Generated from optimization/rms_prop.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSPropBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_v = rho * v + (1 - rho) * g * g
# the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
# the gradient through new_v = rho * v + (1 - rho) * g * g
# the gradient through the gradient through new_v = rho * v + (1 - rho) * g * g
# the gradient through the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(new_v +
#     epsilon)
# the gradient of g
# the gradient of v
# the gradient of new_p_grad
# the gradient of new_v_grad
# the gradient of new_velocity_grad
def rms_prop_backward_backward_new_velocity_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        V, G, NEW_P_GRAD, NEW_VELOCITY_GRAD, NEW_V_GRAD, V_GRAD_GRAD, G_GRAD_GRAD, VELOCITY_GRAD_GRAD,
        P_GRAD_GRAD, G_GRAD, V_GRAD, NEW_P_GRAD_GRAD, NEW_V_GRAD_GRAD, NEW_VELOCITY_GRAD_GRAD,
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
            part_2 = lr * g
            part_3 = real(-0.5) * (new_velocity_grad_2 * part_2)
            part_4 = new_v + epsilon
            part_5 = rsqrt(part_4)
            part_6 = part_3 * part_5 / part_4
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_v_grad_2 = part_6 + new_v_grad
            v_grad_grad = read(V_GRAD_GRAD, outer, real)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part_7 = g_grad_grad * value1_rho
            new_v_grad__grad = v_grad_grad * rho + part_7 * g + g_grad_grad * part
            velocity_grad_grad = read(VELOCITY_GRAD_GRAD, outer, real)
            part_8 = g_grad_grad * lr
            part_9 = new_v_grad__grad / part_4
            part_10 = part_9 * part_5 * real(-0.5)
            new_velocity_grad__grad = velocity_grad_grad * momentum + part_8 * part_5 + part_10 * part_2
            new_v_grad_3 = (
                real(-0.5) * (part_8 * new_velocity_grad_2) * part_5 / part_4
                + (-(new_v_grad__grad * part_6 / part_4) + real(-0.5) * (part_9 * part_3) * part_5 / part_4)
            )
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                part_7 * new_v_grad_2
                + g_grad_grad * new_v_grad_2 * value1_rho
                + part_10 * new_velocity_grad_2 * lr
                + new_v_grad_3 * g * value1_rho
                + new_v_grad_3 * part,
            )
            write(V_GRAD, outer, new_v_grad_3 * rho)
            write(NEW_P_GRAD_GRAD, outer, p_grad_grad - new_velocity_grad__grad)
            write(NEW_V_GRAD_GRAD, outer, new_v_grad__grad)
            write(NEW_VELOCITY_GRAD_GRAD, outer, new_velocity_grad__grad)
        return status()

    return kernel
