# Generated from optimization/centered_rms_prop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CenteredRMSProp."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_m = rho * m + (1 - rho) * g
# new_var = rho * (var + (1 - rho) * (g - m) ** 2)
# new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
# new_p = p - new_velocity
def centered_rms_prop_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, VAR: GridOperand, G: GridOperand, M: GridOperand, VELOCITY: GridOperand,
        P: GridOperand, NEW_M: GridOperand, NEW_VAR: GridOperand, NEW_VELOCITY: GridOperand,
        NEW_P: GridOperand, rho: ThreadTile, value1_rho: ThreadTile, momentum: ThreadTile, lr: ThreadTile,
        epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        var = real(read(VAR, outer))
        g = real(read(G, outer))
        m = real(read(M, outer))
        part = g - m
        new_var = rho * (var + value1_rho * (part * part))
        velocity = real(read(VELOCITY, outer))
        new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
        p = real(read(P, outer))
        write(NEW_M, outer, rho * m + value1_rho * g)
        write(NEW_VAR, outer, new_var)
        write(NEW_VELOCITY, outer, new_velocity)
        write(NEW_P, outer, p - new_velocity)

    return kernel
