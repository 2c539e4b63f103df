# Generated from optimization/adam.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AdamBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta1 * m + (1 - beta1) * g
# new_v = beta2 * v + (1 - beta2) * g * g
# ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
# spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
# the gradient through spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
# the gradient through new_v = beta2 * v + (1 - beta2) * g * g
# the gradient through the gradient through new_m = beta1 * m + (1 - beta1) * g
# the gradient through the gradient through new_v = beta2 * v + (1 - beta2) * g * g
# the gradient through the gradient through ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
# the gradient through the gradient through spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else
#     new_v)
# the gradient through ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
# the gradient through new_m = beta1 * m + (1 - beta1) * g
# the gradient of g
# the gradient of m
# the gradient of v
# the gradient of new_p_grad
# the gradient of new_m_grad
# the gradient of new_v_grad
def adam_backward_backward_new_v_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        M, G, V, NEW_P_GRAD, NEW_V_GRAD, M_GRAD_GRAD, G_GRAD_GRAD, V_GRAD_GRAD, P_GRAD_GRAD, G_GRAD, M_GRAD,
        V_GRAD, NEW_P_GRAD_GRAD, NEW_M_GRAD_GRAD, NEW_V_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [nesterov, bias_correction] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta1 = scalar(0, real)
        value1_beta1 = scalar(1, real)
        beta2 = scalar(2, real)
        value1_beta2 = scalar(3, real)
        value1_beta2_step = scalar(4, real)
        lr = scalar(5, real)
        value1_beta1_step = scalar(6, real)
        epsilon = scalar(7, real)
        value1_lr_weight_decay = scalar(8, real)
        for outer in outer_steps(lo, hi):
            m = read(M, outer, real)
            g = read(G, outer, real)
            part = value1_beta1 * g
            new_m = beta1 * m + part
            v = read(V, outer, real)
            part_2 = value1_beta2 * g
            new_v = beta2 * v + part_2 * g
            ahead = beta1 * new_m + part if nesterov else new_m
            spread = sqrt(new_v / value1_beta2_step if bias_correction else new_v)
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part_3 = -new_p_grad
            rate = lr / value1_beta1_step if bias_correction else lr
            part_4 = spread + epsilon
            part_5 = rate * ahead / part_4
            part_6 = part_3 * part_5 / part_4
            spread_grad = -part_6
            part_7 = real(0.5) * spread_grad / spread
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_v_grad_2 = (
                (part_7 / value1_beta2_step if bias_correction else real(0.0))
                + (real(0.0) if bias_correction else part_7)
                + new_v_grad
            )
            m_grad_grad = read(M_GRAD_GRAD, outer, real)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part_8 = g_grad_grad * value1_beta1
            new_m_grad__grad = m_grad_grad * beta1 + part_8
            v_grad_grad = read(V_GRAD_GRAD, outer, real)
            part_9 = g_grad_grad * value1_beta2
            new_v_grad__grad = v_grad_grad * beta2 + part_9 * g + g_grad_grad * part_2
            ahead_grad_grad = (
                (part_8 if nesterov else real(0.0))
                + (new_m_grad__grad * beta1 if nesterov else real(0.0))
                + (real(0.0) if nesterov else new_m_grad__grad)
            )
            part_10 = (
                (new_v_grad__grad / value1_beta2_step if bias_correction else real(0.0))
                + (real(0.0) if bias_correction else new_v_grad__grad)
            )
            part_11 = part_10 != real(0.0)
            spread_grad_grad = select(part_11, part_10 / spread * real(0.5), real(0.0))
            part_12 = ahead_grad_grad != real(0.0)
            part_13 = ahead_grad_grad * rate
            part_14 = spread_grad_grad != real(0.0)
            part_15 = -spread_grad_grad
            part_16 = part_15 / part_4
            part_17 = part_16 * part_3
            spread_grad_2 = (
                select(part_12, -(part_13 * (part_3 / part_4) / part_4), real(0.0))
                + select(part_14, -(part_15 * part_6 / part_4) - part_17 * part_5 / part_4, real(0.0))
            )
            ahead_grad = select(part_14, part_17 / part_4 * rate, real(0.0))
            part_18 = real(0.5) * -(part_10 * part_7 / spread) / spread
            part_19 = spread_grad_2 != real(0.0)
            part_20 = real(0.5) * spread_grad_2 / spread
            new_v_grad_3 = (
                select(part_11, part_18 / value1_beta2_step if bias_correction else real(0.0), real(0.0))
                + select(part_11, real(0.0) if bias_correction else part_18, real(0.0))
                + select(part_19, part_20 / value1_beta2_step if bias_correction else real(0.0), real(0.0))
                + select(part_19, real(0.0) if bias_correction else part_20, real(0.0))
            )
            part_21 = ahead_grad != real(0.0)
            new_m_grad = select(
                part_21,
                (ahead_grad * beta1 if nesterov else real(0.0)) + (real(0.0) if nesterov else ahead_grad),
                real(0.0),
            )
            part_22 = new_v_grad_3 != real(0.0)
            part_23 = new_m_grad != real(0.0)
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                part_9 * new_v_grad_2
                + g_grad_grad * new_v_grad_2 * value1_beta2
                + select(part_21, ahead_grad * value1_beta1 if nesterov else real(0.0), real(0.0))
                + select(part_22, new_v_grad_3 * g * value1_beta2, real(0.0))
                + select(part_22, new_v_grad_3 * part_2, real(0.0))
                + select(part_23, new_m_grad * value1_beta1, real(0.0)),
            )
            write(M_GRAD, outer, select(part_23, new_m_grad * beta1, real(0.0)))
            write(V_GRAD, outer, select(part_22, new_v_grad_3 * beta2, real(0.0)))
            write(
                NEW_P_GRAD_GRAD,
                outer,
                p_grad_grad * value1_lr_weight_decay
                + select(part_12, -(part_13 / part_4), real(0.0))
                + select(part_14, -(part_16 * part_5), real(0.0)),
            )
            write(NEW_M_GRAD_GRAD, outer, new_m_grad__grad)
            write(NEW_V_GRAD_GRAD, outer, new_v_grad__grad)
        return status()

    return kernel
