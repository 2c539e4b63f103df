# Generated from movement/crop.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Crop."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[p] = x[start + p]
def crop_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(Y, outer, x)

    return kernel
