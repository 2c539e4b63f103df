# Generated from loss/binary_cross_entropy_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BinaryCrossEntropyGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, maximum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# dx[b, r] = g[b] / (R if reduction == "mean" else 1) * weight[b, r] * slope[b, r]
def binary_cross_entropy_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, TARGET: GridOperand, G: GridOperand, WEIGHT: GridOperand,
        DX: GridOperand, epsilon: ThreadTile, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        target = real(read(TARGET, outer))
        slope = (x - target) / maximum(x * (real(1.0) - x), epsilon)
        g = real(read(G, outer))
        weight = real(read(WEIGHT, outer))
        write(DX, outer, g / real(R if reduction_is_mean else int64(1)) * weight * slope)

    return kernel
