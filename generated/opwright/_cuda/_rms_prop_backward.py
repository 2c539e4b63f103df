# Generated from optimization/rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSPropBackward."""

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
# the gradient of p
# the gradient of g
# the gradient of v
# the gradient of velocity
def rms_prop_backward_velocity_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, G: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_VELOCITY_GRAD: GridOperand, NEW_V_GRAD: GridOperand, P_GRAD: GridOperand, G_GRAD: GridOperand,
        V_GRAD: GridOperand, VELOCITY_GRAD: GridOperand, rho: ThreadTile, value1_rho: ThreadTile,
        lr: ThreadTile, epsilon: ThreadTile, momentum: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        g = real(read(G, outer))
        part = value1_rho * g
        new_v = rho * v + part * g
        new_p_grad = real(read(NEW_P_GRAD, outer))
        new_velocity_grad = real(read(NEW_VELOCITY_GRAD, outer))
        new_velocity_grad_2 = -new_p_grad + new_velocity_grad
        part_2 = new_v + epsilon
        part_3 = rsqrt(part_2)
        new_v_grad = real(read(NEW_V_GRAD, outer))
        new_v_grad_2 = real(-0.5) * (new_velocity_grad_2 * (lr * g)) * part_3 / part_2 + new_v_grad
        write(P_GRAD, outer, new_p_grad)
        write(
            G_GRAD,
            outer,
            new_velocity_grad_2 * part_3 * lr + new_v_grad_2 * g * value1_rho + new_v_grad_2 * part,
        )
        write(V_GRAD, outer, new_v_grad_2 * rho)
        write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)

    return kernel
