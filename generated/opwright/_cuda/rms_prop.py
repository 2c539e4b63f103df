# Generated from optimization/rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSProp."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_v = rho * v + (1 - rho) * g * g
# new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
# new_p = p - new_velocity
def rms_prop_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, G: GridOperand, VELOCITY: GridOperand, P: GridOperand,
        NEW_V: GridOperand, NEW_VELOCITY: GridOperand, NEW_P: GridOperand, rho: ThreadTile,
        value1_rho: ThreadTile, momentum: ThreadTile, lr: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        g = real(read(G, outer))
        new_v = rho * v + value1_rho * g * g
        velocity = real(read(VELOCITY, outer))
        new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
        p = real(read(P, outer))
        write(NEW_V, outer, new_v)
        write(NEW_VELOCITY, outer, new_velocity)
        write(NEW_P, outer, p - new_velocity)

    return kernel
