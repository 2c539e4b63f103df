# Generated from arithmetic/expm1.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Expm1."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, expm1
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = expm1(x)
def expm1_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, expm1(x))

    return kernel
