# Generated from optimization/adadelta.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AdadeltaBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_v = rho * v + (1 - rho) * g * g
# change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
# the gradient through change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
# the gradient through new_v = rho * v + (1 - rho) * g * g
# the gradient through the gradient through new_v = rho * v + (1 - rho) * g * g
# the gradient through the gradient through change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
# the gradient of g
# the gradient of v
# the gradient of u
# the gradient of new_p_grad
# the gradient of new_v_grad
# the gradient of new_u_grad
def adadelta_backward_backward_new_u_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        V, G, U, NEW_P_GRAD, NEW_U_GRAD, NEW_V_GRAD, V_GRAD_GRAD, G_GRAD_GRAD, U_GRAD_GRAD, P_GRAD_GRAD,
        G_GRAD, V_GRAD, U_GRAD, NEW_P_GRAD_GRAD, NEW_V_GRAD_GRAD, NEW_U_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        rho = scalar(0, real)
        value1_rho = scalar(1, real)
        epsilon = scalar(2, real)
        lr = scalar(3, real)
        for outer in outer_steps(lo, hi):
            v = read(V, outer, real)
            g = read(G, outer, real)
            part = value1_rho * g
            new_v = rho * v + part * g
            part_2 = new_v + epsilon
            part_3 = rsqrt(part_2)
            part_4 = g * part_3
            u = read(U, outer, real)
            part_5 = sqrt(u + epsilon)
            change = part_4 * part_5
            new_p_grad = read(NEW_P_GRAD, outer, real)
            new_u_grad = read(NEW_U_GRAD, outer, real)
            part_6 = value1_rho * change
            change_grad = -new_p_grad * lr + new_u_grad * change * value1_rho + new_u_grad * part_6
            part_7 = change_grad * part_5
            part_8 = real(-0.5) * (part_7 * g)
            part_9 = part_8 * part_3 / part_2
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_v_grad_2 = part_9 + new_v_grad
            v_grad_grad = read(V_GRAD_GRAD, outer, real)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part_10 = g_grad_grad * value1_rho
            new_v_grad__grad = v_grad_grad * rho + part_10 * g + g_grad_grad * part
            u_grad_grad = read(U_GRAD_GRAD, outer, real)
            part_11 = u_grad_grad / part_5 * real(0.5)
            part_12 = g_grad_grad * part_3
            part_13 = new_v_grad__grad / part_2
            part_14 = part_13 * part_3 * real(-0.5)
            part_15 = part_14 * g
            change_grad_grad = part_11 * part_4 + part_12 * part_5 + part_15 * part_5
            part_16 = change_grad_grad * value1_rho
            change_grad_2 = part_16 * new_u_grad + change_grad_grad * new_u_grad * value1_rho
            part_17 = part_11 * change_grad
            part_18 = change_grad_2 * part_5
            new_v_grad_3 = (
                real(-0.5) * (part_17 * g) * part_3 / part_2
                + real(-0.5) * (g_grad_grad * part_7) * part_3 / part_2
                + (-(new_v_grad__grad * part_9 / part_2) + real(-0.5) * (part_13 * part_8) * part_3 / part_2)
                + real(-0.5) * (part_18 * g) * part_3 / part_2
            )
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                part_17 * part_3
                + part_10 * new_v_grad_2
                + g_grad_grad * new_v_grad_2 * value1_rho
                + part_14 * part_7
                + part_18 * part_3
                + new_v_grad_3 * g * value1_rho
                + new_v_grad_3 * part,
            )
            write(V_GRAD, outer, new_v_grad_3 * rho)
            write(
                U_GRAD,
                outer,
                real(0.5) * -(u_grad_grad * (real(0.5) * (change_grad * part_4) / part_5) / part_5) / part_5
                + real(0.5) * (part_12 * change_grad) / part_5
                + real(0.5) * (part_15 * change_grad) / part_5
                + real(0.5) * (change_grad_2 * part_4) / part_5,
            )
            write(NEW_P_GRAD_GRAD, outer, p_grad_grad - change_grad_grad * lr)
            write(NEW_V_GRAD_GRAD, outer, new_v_grad__grad)
            write(NEW_U_GRAD_GRAD, outer, u_grad_grad * rho + part_16 * change + change_grad_grad * part_6)
        return status()

    return kernel
