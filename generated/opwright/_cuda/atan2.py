# Generated from arithmetic/atan2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Atan2."""

from typing import Any

from opwright_runtime._cuda.emit.functions import atan2, converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = atan2(a, b)
def atan2_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, A: GridOperand, B: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        a = real(read(A, outer))
        b = real(read(B, outer))
        write(Y, outer, atan2(a, b))

    return kernel
