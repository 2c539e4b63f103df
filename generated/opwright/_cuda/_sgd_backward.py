# Generated from optimization/sgd.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SGDBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through new_velocity = momentum * velocity + share * slope
# the gradient through slope = g + weight_decay * p
# the gradient of p
# the gradient of g
# the gradient of velocity
def sgd_backward_velocity_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [nesterov] = variant.flags

    def kernel(
        nest: GridNest, NEW_P_GRAD: GridOperand, NEW_VELOCITY_GRAD: GridOperand, P_GRAD: GridOperand,
        G_GRAD: GridOperand, VELOCITY_GRAD: GridOperand, lr: ThreadTile, momentum: ThreadTile,
        share: ThreadTile, weight_decay: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        new_p_grad = real(read(NEW_P_GRAD, outer))
        part = -new_p_grad * lr
        new_velocity_grad = real(read(NEW_VELOCITY_GRAD, outer))
        new_velocity_grad_2 = (
            (part * momentum if nesterov else real(0.0))
            + (real(0.0) if nesterov else part)
            + new_velocity_grad
        )
        slope_grad = (part if nesterov else real(0.0)) + new_velocity_grad_2 * share
        write(P_GRAD, outer, new_p_grad + slope_grad * weight_decay)
        write(G_GRAD, outer, slope_grad)
        write(VELOCITY_GRAD, outer, new_velocity_grad_2 * momentum)

    return kernel
