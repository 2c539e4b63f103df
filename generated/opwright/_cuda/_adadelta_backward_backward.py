# Generated from optimization/adadelta.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AdadeltaBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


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
def adadelta_backward_backward_new_u_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, G: GridOperand, U: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_U_GRAD: GridOperand, NEW_V_GRAD: GridOperand, V_GRAD_GRAD: GridOperand, G_GRAD_GRAD: GridOperand,
        U_GRAD_GRAD: GridOperand, P_GRAD_GRAD: GridOperand, G_GRAD: GridOperand, V_GRAD: GridOperand,
        U_GRAD: GridOperand, NEW_P_GRAD_GRAD: GridOperand, NEW_V_GRAD_GRAD: GridOperand,
        NEW_U_GRAD_GRAD: GridOperand, rho: ThreadTile, value1_rho: ThreadTile, epsilon: ThreadTile,
        lr: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        g = real(read(G, outer))
        part = value1_rho * g
        new_v = rho * v + part * g
        part_2 = new_v + epsilon
        part_3 = rsqrt(part_2)
        part_4 = g * part_3
        u = real(read(U, outer))
        part_5 = sqrt(u + epsilon)
        change = part_4 * part_5
        new_p_grad = real(read(NEW_P_GRAD, outer))
        new_u_grad = real(read(NEW_U_GRAD, outer))
        part_6 = value1_rho * change
        change_grad = -new_p_grad * lr + new_u_grad * change * value1_rho + new_u_grad * part_6
        part_7 = change_grad * part_5
        part_8 = real(-0.5) * (part_7 * g)
        part_9 = part_8 * part_3 / part_2
        new_v_grad = real(read(NEW_V_GRAD, outer))
        new_v_grad_2 = part_9 + new_v_grad
        v_grad_grad = real(read(V_GRAD_GRAD, outer))
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part_10 = g_grad_grad * value1_rho
        new_v_grad__grad = v_grad_grad * rho + part_10 * g + g_grad_grad * part
        u_grad_grad = real(read(U_GRAD_GRAD, outer))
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
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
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

    return kernel
