# Generated from optimization/adam.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AdamBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# new_m = beta1 * m + (1 - beta1) * g
# new_v = beta2 * v + (1 - beta2) * g * g
# ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
# spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
# the gradient through spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
# the gradient through ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
# the gradient through new_v = beta2 * v + (1 - beta2) * g * g
# the gradient through new_m = beta1 * m + (1 - beta1) * g
# the gradient of p
# the gradient of g
# the gradient of m
# the gradient of v
def adam_backward_v_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, G, V, NEW_P_GRAD, NEW_V_GRAD, NEW_M_GRAD, P_GRAD, G_GRAD, M_GRAD, V_GRAD] = operands(variant)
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
            spread_grad = -(part_3 * (rate * ahead / part_4) / part_4)
            ahead_grad = part_3 / part_4 * rate
            part_5 = real(0.5) * spread_grad / spread
            new_v_grad = read(NEW_V_GRAD, outer, real)
            new_v_grad_2 = (
                (part_5 / value1_beta2_step if bias_correction else real(0.0))
                + (real(0.0) if bias_correction else part_5)
                + new_v_grad
            )
            new_m_grad = read(NEW_M_GRAD, outer, real)
            new_m_grad_2 = (
                (ahead_grad * beta1 if nesterov else real(0.0))
                + (real(0.0) if nesterov else ahead_grad)
                + new_m_grad
            )
            write(P_GRAD, outer, new_p_grad * value1_lr_weight_decay)
            write(
                G_GRAD,
                outer,
                (ahead_grad * value1_beta1 if nesterov else real(0.0))
                + new_v_grad_2 * g * value1_beta2
                + new_v_grad_2 * part_2
                + new_m_grad_2 * value1_beta1,
            )
            write(M_GRAD, outer, new_m_grad_2 * beta1)
            write(V_GRAD, outer, new_v_grad_2 * beta2)
        return status()

    return kernel
