# Generated from optimization/adamax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Adamax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, maximum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_m = beta1 * m + (1 - beta1) * g
# new_v = max(beta2 * v, abs(g))
# new_p = p - (lr / (1 - beta1 ** step) if bias_correction else lr) * new_m / (new_v + epsilon)
def adamax_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [bias_correction] = variant.flags

    def kernel(
        nest: GridNest, M: GridOperand, G: GridOperand, V: GridOperand, P: GridOperand, NEW_M: GridOperand,
        NEW_V: GridOperand, NEW_P: GridOperand, beta1: ThreadTile, value1_beta1: ThreadTile,
        beta2: ThreadTile, lr: ThreadTile, value1_beta1_step: ThreadTile, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        m = real(read(M, outer))
        g = real(read(G, outer))
        new_m = beta1 * m + value1_beta1 * g
        v = real(read(V, outer))
        new_v = maximum(beta2 * v, absolute(g))
        p = real(read(P, outer))
        write(NEW_M, outer, new_m)
        write(NEW_V, outer, new_v)
        write(
            NEW_P, outer, p - (lr / value1_beta1_step if bias_correction else lr) * new_m / (new_v + epsilon),
        )

    return kernel
