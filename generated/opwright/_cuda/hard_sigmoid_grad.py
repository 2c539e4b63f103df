# Generated from activation/hard_sigmoid_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardSigmoidGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = g * alpha if -beta < alpha * x < 1 - beta else 0
def hard_sigmoid_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, G: GridOperand, DX: GridOperand, beta: ThreadTile, alpha: ThreadTile,
        value1_beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = alpha * x
        g = real(read(G, outer))
        write(DX, outer, select((-beta < part) & (part < value1_beta), g * alpha, real(0.0)))

    return kernel
