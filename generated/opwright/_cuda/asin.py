# Generated from arithmetic/asin.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Asin."""

from typing import Any

from opwright_runtime._cuda.emit.functions import asin, converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = asin(x)
def asin_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, asin(x))

    return kernel
