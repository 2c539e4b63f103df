# Generated from optimization/adadelta.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Adadelta."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_v = rho * v + (1 - rho) * g * g
# change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
# new_u = rho * u + (1 - rho) * change * change
# new_p = p - lr * change
def adadelta_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, V: GridOperand, G: GridOperand, U: GridOperand, P: GridOperand, NEW_V: GridOperand,
        NEW_U: GridOperand, NEW_P: GridOperand, rho: ThreadTile, value1_rho: ThreadTile, epsilon: ThreadTile,
        lr: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        v = real(read(V, outer))
        g = real(read(G, outer))
        new_v = rho * v + value1_rho * g * g
        u = real(read(U, outer))
        change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
        p = real(read(P, outer))
        write(NEW_V, outer, new_v)
        write(NEW_U, outer, rho * u + value1_rho * change * change)
        write(NEW_P, outer, p - lr * change)

    return kernel
