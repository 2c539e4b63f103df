# Generated from arithmetic/div_no_nan.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DivNoNan."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = 0 if b == 0 else a / b
def div_no_nan_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, B: GridOperand, A: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        b = real(read(B, outer))
        a = real(read(A, outer))
        write(Y, outer, select(b == real(0.0), real(0.0), a / b))

    return kernel
