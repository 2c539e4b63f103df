# Generated from optimization/sgd.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SGDBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
# the gradient through the gradient through slope = g + weight_decay * p
# the gradient through the gradient through new_velocity = momentum * velocity + share * slope
# the gradient through the gradient through step = lr * (slope + momentum * new_velocity if nesterov else
#     new_velocity)
# the gradient of new_p_grad
# the gradient of new_velocity_grad
def sgd_backward_backward_new_velocity_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [kept_0_5, nesterov] = variant.flags

    def kernel(
        nest: GridNest, NEW_P_GRAD: GridOperand, G_GRAD_GRAD: GridOperand, P_GRAD_GRAD: GridOperand,
        VELOCITY_GRAD_GRAD: GridOperand, NEW_P_GRAD_GRAD: GridOperand, NEW_VELOCITY_GRAD_GRAD: GridOperand,
        weight_decay: ThreadTile, momentum: ThreadTile, share: ThreadTile, lr: ThreadTile,
        carried_2: ThreadTile, rate: ThreadTile, kept_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        new_p_grad = real(read(NEW_P_GRAD, outer))
        step_grad = real(0.0) if kept_0_5 else -new_p_grad
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
        slope_grad_grad = g_grad_grad + p_grad_grad * weight_decay
        velocity_grad_grad = real(read(VELOCITY_GRAD_GRAD, outer))
        new_velocity_grad__grad = velocity_grad_grad * momentum + slope_grad_grad * share
        part = (
            (new_velocity_grad__grad * momentum if nesterov else real(0.0))
            + (real(0.0) if nesterov else new_velocity_grad__grad)
        )
        step_grad_grad = select(
            step_grad != real(0.0),
            (slope_grad_grad * lr if nesterov else real(0.0))
            + select(part != real(0.0), part * lr, real(0.0)),
            real(0.0),
        )
        write(
            NEW_P_GRAD_GRAD,
            outer,
            (-(velocity_grad_grad * carried_2) if kept_0_5 else real(0.0))
            + (-(g_grad_grad * rate) if kept_0_5 else real(0.0))
            + (p_grad_grad * kept_2 if kept_0_5 else real(0.0))
            + (real(0.0) if kept_0_5 else p_grad_grad)
            + select(step_grad_grad != real(0.0), real(0.0) if kept_0_5 else -step_grad_grad, real(0.0)),
        )
        write(NEW_VELOCITY_GRAD_GRAD, outer, new_velocity_grad__grad)

    return kernel
