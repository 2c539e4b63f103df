# Generated from optimization/centered_rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CenteredRMSPropBackward."""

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
# the gradient of p
# the gradient of g
# the gradient of m
# the gradient of var
# the gradient of velocity
def centered_rms_prop_backward_velocity_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, VAR: GridOperand, G: GridOperand, M: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_VELOCITY_GRAD: GridOperand, NEW_VAR_GRAD: GridOperand, NEW_M_GRAD: GridOperand,
        P_GRAD: GridOperand, G_GRAD: GridOperand, M_GRAD: GridOperand, VAR_GRAD: GridOperand,
        VELOCITY_GRAD: GridOperand, rho: ThreadTile, value1_rho: ThreadTile, lr: ThreadTile,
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
        part_2 = new_var + epsilon
        part_3 = rsqrt(part_2)
        new_var_grad = real(read(NEW_VAR_GRAD, outer))
        new_var_grad_2 = real(-0.5) * (new_velocity_grad_2 * (lr * g)) * part_3 / part_2 + new_var_grad
        part_4 = new_var_grad_2 * rho
        part_5 = part_4 * value1_rho * (real(2.0) * part)
        new_m_grad = real(read(NEW_M_GRAD, outer))
        write(P_GRAD, outer, new_p_grad)
        write(G_GRAD, outer, new_velocity_grad_2 * part_3 * lr + part_5 + new_m_grad * value1_rho)
        write(M_GRAD, outer, -part_5 + new_m_grad * rho)
        write(VAR_GRAD, outer, part_4)
        write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)

    return kernel
