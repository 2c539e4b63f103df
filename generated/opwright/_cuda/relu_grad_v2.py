# Generated from activation/relu_grad_v2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReluGradV2."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx = g if mask else 0
def relu_grad_v2_dx_nest(variant: GridVariant) -> Any:
    [real, M] = map(converter, variant.types)

    def kernel(nest: GridNest, MASK_2: GridOperand, G: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        mask_2 = M(read(MASK_2, outer))
        g = real(read(G, outer))
        write(DX, outer, select(mask_2 != M(0), g, real(0.0)))

    return kernel
