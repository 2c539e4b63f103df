# Generated from optimization/adamax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AdamaxBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta1 * m + (1 - beta1) * g
# new_v = max(beta2 * v, abs(g))
# the gradient through the gradient through new_m = beta1 * m + (1 - beta1) * g
# the gradient through the gradient through new_v = max(beta2 * v, abs(g))
# the gradient through new_v = max(beta2 * v, abs(g))
# the gradient through new_m = beta1 * m + (1 - beta1) * g
# the gradient of g
# the gradient of m
# the gradient of v
# the gradient of new_p_grad
# the gradient of new_m_grad
# the gradient of new_v_grad
def adamax_backward_backward_new_v_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        M, G, V, M_GRAD_GRAD, G_GRAD_GRAD, V_GRAD_GRAD, NEW_P_GRAD, P_GRAD_GRAD, G_GRAD, M_GRAD, V_GRAD,
        NEW_P_GRAD_GRAD, NEW_M_GRAD_GRAD, NEW_V_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [bias_correction] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta1 = scalar(0, real)
        value1_beta1 = scalar(1, real)
        beta2 = scalar(2, real)
        lr = scalar(3, real)
        value1_beta1_step = scalar(4, real)
        epsilon = scalar(5, real)
        for outer in outer_steps(lo, hi):
            m = read(M, outer, real)
            g = read(G, outer, real)
            new_m = beta1 * m + value1_beta1 * g
            v = read(V, outer, real)
            part = beta2 * v
            part_2 = absolute(g)
            new_v = maximum(part, part_2)
            m_grad_grad = read(M_GRAD_GRAD, outer, real)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            new_m_grad__grad = m_grad_grad * beta1 + g_grad_grad * value1_beta1
            part_3 = g > real(0.0)
            part_4 = (part > part_2) | (part == part_2) & (-select(part_3, real(1.0), real(-1.0)) < real(0.0))
            v_grad_grad = read(V_GRAD_GRAD, outer, real)
            new_v_grad__grad = (
                select(part_4, v_grad_grad * beta2, real(0.0))
                + select(part_4, real(0.0), select(part_3, g_grad_grad, real(0.0)))
                + select(part_4, real(0.0), select(part_3, real(0.0), -g_grad_grad))
            )
            part_5 = lr / value1_beta1_step if bias_correction else lr
            part_6 = new_m_grad__grad * part_5
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part_7 = -new_p_grad
            part_8 = new_v + epsilon
            part_9 = new_v_grad__grad != real(0.0)
            part_10 = -new_v_grad__grad
            part_11 = part_5 * new_m / part_8
            part_12 = part_10 / part_8
            part_13 = part_12 * part_7
            new_v_grad = (
                -(part_6 * (part_7 / part_8) / part_8)
                + select(
                    part_9,
                    -(part_10 * (part_7 * part_11 / part_8) / part_8) - part_13 * part_11 / part_8,
                    real(0.0),
                )
            )
            new_m_grad = select(part_9, part_13 / part_8 * part_5, real(0.0))
            part_14 = new_m_grad != real(0.0)
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                select(part_4, real(0.0), select(part_3, new_v_grad, -new_v_grad))
                + select(part_14, new_m_grad * value1_beta1, real(0.0)),
            )
            write(M_GRAD, outer, select(part_14, new_m_grad * beta1, real(0.0)))
            write(V_GRAD, outer, select(part_4, new_v_grad * beta2, real(0.0)))
            write(
                NEW_P_GRAD_GRAD,
                outer,
                p_grad_grad - part_6 / part_8 + select(part_9, -(part_12 * part_11), real(0.0)),
            )
            write(NEW_M_GRAD_GRAD, outer, new_m_grad__grad)
            write(NEW_V_GRAD_GRAD, outer, new_v_grad__grad)
        return status()

    return kernel
