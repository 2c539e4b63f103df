# Generated from optimization/adamax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AdamaxBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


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
def adamax_backward_backward_new_v_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [bias_correction] = variant.flags

    def kernel(
        nest: GridNest, M: GridOperand, G: GridOperand, V: GridOperand, M_GRAD_GRAD: GridOperand,
        G_GRAD_GRAD: GridOperand, V_GRAD_GRAD: GridOperand, NEW_P_GRAD: GridOperand, P_GRAD_GRAD: GridOperand,
        G_GRAD: GridOperand, M_GRAD: GridOperand, V_GRAD: GridOperand, NEW_P_GRAD_GRAD: GridOperand,
        NEW_M_GRAD_GRAD: GridOperand, NEW_V_GRAD_GRAD: GridOperand, beta1: ThreadTile,
        value1_beta1: ThreadTile, beta2: ThreadTile, lr: ThreadTile, value1_beta1_step: ThreadTile,
        epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        m = real(read(M, outer))
        g = real(read(G, outer))
        new_m = beta1 * m + value1_beta1 * g
        v = real(read(V, outer))
        part = beta2 * v
        part_2 = absolute(g)
        new_v = maximum(part, part_2)
        m_grad_grad = real(read(M_GRAD_GRAD, outer))
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        new_m_grad__grad = m_grad_grad * beta1 + g_grad_grad * value1_beta1
        part_3 = g > real(0.0)
        part_4 = (part > part_2) | (part == part_2) & (-select(part_3, real(1.0), real(-1.0)) < real(0.0))
        v_grad_grad = real(read(V_GRAD_GRAD, outer))
        new_v_grad__grad = (
            select(part_4, v_grad_grad * beta2, real(0.0))
            + select(part_4, real(0.0), select(part_3, g_grad_grad, real(0.0)))
            + select(part_4, real(0.0), select(part_3, real(0.0), -g_grad_grad))
        )
        part_5 = lr / value1_beta1_step if bias_correction else lr
        part_6 = new_m_grad__grad * part_5
        new_p_grad = real(read(NEW_P_GRAD, outer))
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
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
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

    return kernel
