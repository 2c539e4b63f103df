# Generated from optimization/adamax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AdamaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_m = beta1 * m + (1 - beta1) * g
# new_v = max(beta2 * v, abs(g))
# the gradient through new_v = max(beta2 * v, abs(g))
# the gradient through new_m = beta1 * m + (1 - beta1) * g
# the gradient of p
# the gradient of g
# the gradient of m
# the gradient of v
def adamax_backward_v_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [bias_correction] = variant.flags

    def kernel(
        nest: GridNest, M: GridOperand, G: GridOperand, V: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_V_GRAD: GridOperand, NEW_M_GRAD: GridOperand, P_GRAD: GridOperand, G_GRAD: GridOperand,
        M_GRAD: GridOperand, V_GRAD: GridOperand, beta1: ThreadTile, value1_beta1: ThreadTile,
        beta2: ThreadTile, lr: ThreadTile, value1_beta1_step: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        m = real(read(M, outer))
        g = real(read(G, outer))
        new_m = beta1 * m + value1_beta1 * g
        v = real(read(V, outer))
        part = beta2 * v
        part_2 = absolute(g)
        new_v = maximum(part, part_2)
        new_p_grad = real(read(NEW_P_GRAD, outer))
        part_3 = -new_p_grad
        part_4 = lr / value1_beta1_step if bias_correction else lr
        part_5 = new_v + epsilon
        new_v_grad = real(read(NEW_V_GRAD, outer))
        new_v_grad_2 = -(part_3 * (part_4 * new_m / part_5) / part_5) + new_v_grad
        new_m_grad = real(read(NEW_M_GRAD, outer))
        new_m_grad_2 = part_3 / part_5 * part_4 + new_m_grad
        part_6 = g > real(0.0)
        part_7 = (part > part_2) | (part == part_2) & (-select(part_6, real(1.0), real(-1.0)) < real(0.0))
        write(P_GRAD, outer, new_p_grad)
        write(
            G_GRAD,
            outer,
            select(part_7, real(0.0), select(part_6, new_v_grad_2, -new_v_grad_2))
            + new_m_grad_2 * value1_beta1,
        )
        write(M_GRAD, outer, new_m_grad_2 * beta1)
        write(V_GRAD, outer, select(part_7, new_v_grad_2 * beta2, real(0.0)))

    return kernel
