# Generated from logic/bitwise_xor.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BitwiseXor."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = a ^ b
def bitwise_xor_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, A: GridOperand, B: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        a = T(read(A, outer))
        b = T(read(B, outer))
        write(Y, outer, a ^ b)

    return kernel
