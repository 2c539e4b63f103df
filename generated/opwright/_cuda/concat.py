# Generated from movement/concat.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Concat."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[a, k, b] = xs[a, k, b]
def concat_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, XS: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        xs = T(read(XS, outer))
        write(Y, outer, xs)

    return kernel
