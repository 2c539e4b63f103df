# Generated from pad/fill.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Fill."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[s] = value
def fill_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, VALUE: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        value = T(read(VALUE, outer))
        write(Y, outer, value)

    return kernel
