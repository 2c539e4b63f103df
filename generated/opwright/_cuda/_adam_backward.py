# Generated from optimization/adam.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AdamBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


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
def adam_backward_v_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [nesterov, bias_correction] = variant.flags

    def kernel(
        nest: GridNest, M: GridOperand, G: GridOperand, V: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_V_GRAD: GridOperand, NEW_M_GRAD: GridOperand, P_GRAD: GridOperand, G_GRAD: GridOperand,
        M_GRAD: GridOperand, V_GRAD: GridOperand, beta1: ThreadTile, value1_beta1: ThreadTile,
        beta2: ThreadTile, value1_beta2: ThreadTile, value1_beta2_step: ThreadTile, lr: ThreadTile,
        value1_beta1_step: ThreadTile, epsilon: ThreadTile, value1_lr_weight_decay: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        m = real(read(M, outer))
        g = real(read(G, outer))
        part = value1_beta1 * g
        new_m = beta1 * m + part
        v = real(read(V, outer))
        part_2 = value1_beta2 * g
        new_v = beta2 * v + part_2 * g
        ahead = beta1 * new_m + part if nesterov else new_m
        spread = sqrt(new_v / value1_beta2_step if bias_correction else new_v)
        new_p_grad = real(read(NEW_P_GRAD, outer))
        part_3 = -new_p_grad
        rate = lr / value1_beta1_step if bias_correction else lr
        part_4 = spread + epsilon
        spread_grad = -(part_3 * (rate * ahead / part_4) / part_4)
        ahead_grad = part_3 / part_4 * rate
        part_5 = real(0.5) * spread_grad / spread
        new_v_grad = real(read(NEW_V_GRAD, outer))
        new_v_grad_2 = (
            (part_5 / value1_beta2_step if bias_correction else real(0.0))
            + (real(0.0) if bias_correction else part_5)
            + new_v_grad
        )
        new_m_grad = real(read(NEW_M_GRAD, outer))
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

    return kernel
