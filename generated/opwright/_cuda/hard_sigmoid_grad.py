# Generated from activation/hard_sigmoid_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardSigmoidGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = g * alpha if left < x < right else 0
def hard_sigmoid_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, G: GridOperand, DX: GridOperand, left: ThreadTile, right: ThreadTile,
        alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        g = real(read(G, outer))
        write(DX, outer, select((left < x) & (x < right), g * alpha, real(0.0)))

    return kernel
