# Generated from optimization/sgd.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SGD."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# slope = g + weight_decay * p
# new_velocity = momentum * velocity + share * slope
# step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
# new_p = kept * p - (rate * g + carried * velocity) if kept < 0.5 else p - step
def sgd_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [nesterov, kept_0_5] = variant.flags

    def kernel(
        nest: GridNest, G: GridOperand, P: GridOperand, VELOCITY: GridOperand, NEW_VELOCITY: GridOperand,
        NEW_P: GridOperand, weight_decay: ThreadTile, momentum: ThreadTile, share: ThreadTile, lr: ThreadTile,
        kept_2: ThreadTile, rate: ThreadTile, carried_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        p = real(read(P, outer))
        slope = g + weight_decay * p
        velocity = real(read(VELOCITY, outer))
        new_velocity = momentum * velocity + share * slope
        step_2 = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
        write(NEW_VELOCITY, outer, new_velocity)
        write(NEW_P, outer, kept_2 * p - (rate * g + carried_2 * velocity) if kept_0_5 else p - step_2)

    return kernel
