# Generated from optimization/centered_rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CenteredRMSPropBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_var = rho * (var + (1 - rho) * (g - m) ** 2)
# the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
# the gradient through new_var = rho * (var + (1 - rho) * (g - m) ** 2)
# the gradient through the gradient through new_var = rho * (var + (1 - rho) * (g - m) ** 2)
# the gradient through the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(new_var +
#     epsilon)
# the gradient of g
# the gradient of m
# the gradient of var
# the gradient of new_p_grad
# the gradient of new_m_grad
# the gradient of new_var_grad
# the gradient of new_velocity_grad
def centered_rms_prop_backward_backward_new_velocity_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, VAR: GridOperand, G: GridOperand, M: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_VELOCITY_GRAD: GridOperand, NEW_VAR_GRAD: GridOperand, VAR_GRAD_GRAD: GridOperand,
        M_GRAD_GRAD: GridOperand, G_GRAD_GRAD: GridOperand, VELOCITY_GRAD_GRAD: GridOperand,
        P_GRAD_GRAD: GridOperand, G_GRAD: GridOperand, M_GRAD: GridOperand, VAR_GRAD: GridOperand,
        NEW_P_GRAD_GRAD: GridOperand, NEW_M_GRAD_GRAD: GridOperand, NEW_VAR_GRAD_GRAD: GridOperand,
        NEW_VELOCITY_GRAD_GRAD: GridOperand, rho: ThreadTile, value1_rho: ThreadTile, lr: ThreadTile,
        epsilon: ThreadTile, momentum: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        var = real(read(VAR, outer))
        g = real(read(G, outer))
        m = real(read(M, outer))
        part = g - m
        new_var = rho * (var + value1_rho * (part * part))
        new_p_grad = real(read(NEW_P_GRAD, outer))
        new_velocity_grad = real(read(NEW_VELOCITY_GRAD, outer))
        new_velocity_grad_2 = -new_p_grad + new_velocity_grad
        part_2 = lr * g
        part_3 = real(-0.5) * (new_velocity_grad_2 * part_2)
        part_4 = new_var + epsilon
        part_5 = rsqrt(part_4)
        part_6 = part_3 * part_5 / part_4
        new_var_grad = real(read(NEW_VAR_GRAD, outer))
        new_var_grad_2 = part_6 + new_var_grad
        var_grad_grad = real(read(VAR_GRAD_GRAD, outer))
        m_grad_grad = real(read(M_GRAD_GRAD, outer))
        part_7 = -m_grad_grad
        part_8 = real(2.0) * part
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        new_var_grad__grad = (
            var_grad_grad * rho
            + part_7 * part_8 * value1_rho * rho
            + g_grad_grad * part_8 * value1_rho * rho
        )
        velocity_grad_grad = real(read(VELOCITY_GRAD_GRAD, outer))
        part_9 = g_grad_grad * lr
        part_10 = new_var_grad__grad / part_4
        part_11 = part_10 * part_5 * real(-0.5)
        new_velocity_grad__grad = velocity_grad_grad * momentum + part_9 * part_5 + part_11 * part_2
        new_var_grad_3 = (
            real(-0.5) * (part_9 * new_velocity_grad_2) * part_5 / part_4
            + (-(new_var_grad__grad * part_6 / part_4) + real(-0.5) * (part_10 * part_3) * part_5 / part_4)
        )
        part_12 = new_var_grad_2 * rho * value1_rho
        part_13 = part_7 * part_12 * real(2.0)
        part_14 = g_grad_grad * part_12 * real(2.0)
        part_15 = new_var_grad_3 * rho
        part_16 = part_15 * value1_rho * part_8
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
        write(G_GRAD, outer, part_13 + part_14 + part_11 * new_velocity_grad_2 * lr + part_16)
        write(M_GRAD, outer, -part_13 - part_14 - part_16)
        write(VAR_GRAD, outer, part_15)
        write(NEW_P_GRAD_GRAD, outer, p_grad_grad - new_velocity_grad__grad)
        write(NEW_M_GRAD_GRAD, outer, m_grad_grad * rho + g_grad_grad * value1_rho)
        write(NEW_VAR_GRAD_GRAD, outer, new_var_grad__grad)
        write(NEW_VELOCITY_GRAD_GRAD, outer, new_velocity_grad__grad)

    return kernel
