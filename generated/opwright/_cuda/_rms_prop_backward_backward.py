# Generated from optimization/rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSPropBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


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
def rms_prop_backward_backward_new_velocity_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, G: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_VELOCITY_GRAD: GridOperand, NEW_V_GRAD: GridOperand, V_GRAD_GRAD: GridOperand,
        G_GRAD_GRAD: GridOperand, VELOCITY_GRAD_GRAD: GridOperand, P_GRAD_GRAD: GridOperand,
        G_GRAD: GridOperand, V_GRAD: GridOperand, NEW_P_GRAD_GRAD: GridOperand, NEW_V_GRAD_GRAD: GridOperand,
        NEW_VELOCITY_GRAD_GRAD: GridOperand, rho: ThreadTile, value1_rho: ThreadTile, lr: ThreadTile,
        epsilon: ThreadTile, momentum: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        g = real(read(G, outer))
        part = value1_rho * g
        new_v = rho * v + part * g
        new_p_grad = real(read(NEW_P_GRAD, outer))
        new_velocity_grad = real(read(NEW_VELOCITY_GRAD, outer))
        new_velocity_grad_2 = -new_p_grad + new_velocity_grad
        part_2 = lr * g
        part_3 = real(-0.5) * (new_velocity_grad_2 * part_2)
        part_4 = new_v + epsilon
        part_5 = rsqrt(part_4)
        part_6 = part_3 * part_5 / part_4
        new_v_grad = real(read(NEW_V_GRAD, outer))
        new_v_grad_2 = part_6 + new_v_grad
        v_grad_grad = real(read(V_GRAD_GRAD, outer))
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        part_7 = g_grad_grad * value1_rho
        new_v_grad__grad = v_grad_grad * rho + part_7 * g + g_grad_grad * part
        velocity_grad_grad = real(read(VELOCITY_GRAD_GRAD, outer))
        part_8 = g_grad_grad * lr
        part_9 = new_v_grad__grad / part_4
        part_10 = part_9 * part_5 * real(-0.5)
        new_velocity_grad__grad = velocity_grad_grad * momentum + part_8 * part_5 + part_10 * part_2
        new_v_grad_3 = (
            real(-0.5) * (part_8 * new_velocity_grad_2) * part_5 / part_4
            + (-(new_v_grad__grad * part_6 / part_4) + real(-0.5) * (part_9 * part_3) * part_5 / part_4)
        )
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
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

    return kernel
