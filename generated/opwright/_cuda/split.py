# Generated from movement/split.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Split."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# ys[a, k, b] = x[a, k, b]
def split_ys_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, YS: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(YS, outer, x)

    return kernel
