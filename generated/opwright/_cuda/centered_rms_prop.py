# Generated from optimization/centered_rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CenteredRMSProp."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_m = rho * m + (1 - rho) * g
# new_v = rho * v + (1 - rho) * g * g
# variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
# new_velocity = momentum * velocity + lr * g * rsqrt(max(variance, 0) + epsilon)
# new_p = p - new_velocity
def centered_rms_prop_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, M: GridOperand, G: GridOperand, VELOCITY: GridOperand, P: GridOperand,
        NEW_M: GridOperand, NEW_V: GridOperand, NEW_VELOCITY: GridOperand, NEW_P: GridOperand,
        rho: ThreadTile, value1_rho: ThreadTile, momentum: ThreadTile, lr: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        m = real(read(M, outer))
        g = real(read(G, outer))
        part = g - m
        variance = rho * (v - m * m + value1_rho * (part * part))
        velocity = real(read(VELOCITY, outer))
        new_velocity = momentum * velocity + lr * g * rsqrt(maximum(variance, real(0.0)) + epsilon)
        part_2 = value1_rho * g
        p = real(read(P, outer))
        write(NEW_M, outer, rho * m + part_2)
        write(NEW_V, outer, rho * v + part_2 * g)
        write(NEW_VELOCITY, outer, new_velocity)
        write(NEW_P, outer, p - new_velocity)

    return kernel
