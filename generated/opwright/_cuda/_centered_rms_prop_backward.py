# Generated from optimization/centered_rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CenteredRMSPropBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(max(variance, 0) + epsilon)
# the gradient through variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# the gradient of p
# the gradient of g
# the gradient of m
# the gradient of v
# the gradient of velocity
def centered_rms_prop_backward_velocity_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, M: GridOperand, G: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_VELOCITY_GRAD: GridOperand, NEW_V_GRAD: GridOperand, NEW_M_GRAD: GridOperand, P_GRAD: GridOperand,
        G_GRAD: GridOperand, M_GRAD: GridOperand, V_GRAD: GridOperand, VELOCITY_GRAD: GridOperand,
        rho: ThreadTile, value1_rho: ThreadTile, lr: ThreadTile, epsilon: ThreadTile, momentum: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        m = real(read(M, outer))
        g = real(read(G, outer))
        part = g - m
        variance = rho * (v - m * m + value1_rho * (part * part))
        new_p_grad = real(read(NEW_P_GRAD, outer))
        new_velocity_grad = real(read(NEW_VELOCITY_GRAD, outer))
        new_velocity_grad_2 = -new_p_grad + new_velocity_grad
        part_2 = maximum(variance, real(0.0)) + epsilon
        part_3 = rsqrt(part_2)
        variance_grad = select(
            (variance > real(0.0)) | (variance == real(0.0)) & ((part + part) * value1_rho * rho < real(0.0)),
            real(-0.5) * (new_velocity_grad_2 * (lr * g)) * part_3 / part_2,
            real(0.0),
        )
        part_4 = variance_grad != real(0.0)
        part_5 = variance_grad * rho
        part_6 = part_5 * value1_rho * (real(2.0) * part)
        new_v_grad = real(read(NEW_V_GRAD, outer))
        new_m_grad = real(read(NEW_M_GRAD, outer))
        part_7 = select(part_4, -part_5 * m, real(0.0))
        write(P_GRAD, outer, new_p_grad)
        write(
            G_GRAD,
            outer,
            new_velocity_grad_2 * part_3 * lr
            + select(part_4, part_6, real(0.0))
            + new_v_grad * g * value1_rho
            + new_v_grad * (value1_rho * g)
            + new_m_grad * value1_rho,
        )
        write(M_GRAD, outer, part_7 + part_7 + select(part_4, -part_6, real(0.0)) + new_m_grad * rho)
        write(V_GRAD, outer, select(part_4, part_5, real(0.0)) + new_v_grad * rho)
        write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)

    return kernel
