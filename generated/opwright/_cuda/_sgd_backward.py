# Generated from optimization/sgd.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SGDBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
# the gradient through new_velocity = momentum * velocity + share * slope
# the gradient through slope = g + weight_decay * p
# the gradient of p
# the gradient of g
# the gradient of velocity
def sgd_backward_velocity_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [kept_0_5, nesterov] = variant.flags

    def kernel(
        nest: GridNest, NEW_P_GRAD: GridOperand, NEW_VELOCITY_GRAD: GridOperand, P_GRAD: GridOperand,
        G_GRAD: GridOperand, VELOCITY_GRAD: GridOperand, lr: ThreadTile, momentum: ThreadTile,
        share: ThreadTile, kept_2: ThreadTile, weight_decay: ThreadTile, rate: ThreadTile,
        carried_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        new_p_grad = real(read(NEW_P_GRAD, outer))
        part = -new_p_grad
        step_grad = real(0.0) if kept_0_5 else part
        part_2 = step_grad != real(0.0)
        part_3 = step_grad * lr
        new_velocity_grad = real(read(NEW_VELOCITY_GRAD, outer))
        new_velocity_grad_2 = (
            select(part_2, part_3 * momentum if nesterov else real(0.0), real(0.0))
            + select(part_2, real(0.0) if nesterov else part_3, real(0.0))
            + new_velocity_grad
        )
        slope_grad = (
            select(part_2, part_3 if nesterov else real(0.0), real(0.0)) + new_velocity_grad_2 * share
        )
        write(
            P_GRAD,
            outer,
            (new_p_grad * kept_2 if kept_0_5 else real(0.0))
            + (real(0.0) if kept_0_5 else new_p_grad)
            + slope_grad * weight_decay,
        )
        write(G_GRAD, outer, (part * rate if kept_0_5 else real(0.0)) + slope_grad)
        write(
            VELOCITY_GRAD,
            outer,
            (part * carried_2 if kept_0_5 else real(0.0)) + new_velocity_grad_2 * momentum,
        )

    return kernel
