# Generated from activation/relu_v2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReluV2."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = max(x, 0)
# mask = x > 0
def relu_v2_mask_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand, MASK: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, maximum(x, real(0.0)))
        write(MASK, outer, uint8(x > real(0.0)))

    return kernel
