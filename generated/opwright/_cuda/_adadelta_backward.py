# Generated from optimization/adadelta.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AdadeltaBackward."""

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
# the gradient of p
# the gradient of g
# the gradient of v
# the gradient of u
def adadelta_backward_u_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, G: GridOperand, U: GridOperand, NEW_P_GRAD: GridOperand,
        NEW_U_GRAD: GridOperand, NEW_V_GRAD: GridOperand, P_GRAD: GridOperand, G_GRAD: GridOperand,
        V_GRAD: GridOperand, U_GRAD: GridOperand, rho: ThreadTile, value1_rho: ThreadTile,
        epsilon: ThreadTile, lr: ThreadTile,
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
        change_grad = -new_p_grad * lr + new_u_grad * change * value1_rho + new_u_grad * (value1_rho * change)
        part_6 = change_grad * part_5
        new_v_grad = real(read(NEW_V_GRAD, outer))
        new_v_grad_2 = real(-0.5) * (part_6 * g) * part_3 / part_2 + new_v_grad
        write(P_GRAD, outer, new_p_grad)
        write(G_GRAD, outer, part_6 * part_3 + new_v_grad_2 * g * value1_rho + new_v_grad_2 * part)
        write(V_GRAD, outer, new_v_grad_2 * rho)
        write(U_GRAD, outer, new_u_grad * rho + real(0.5) * (change_grad * part_4) / part_5)

    return kernel
