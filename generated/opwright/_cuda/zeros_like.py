# Generated from arithmetic/zeros_like.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ZerosLike."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = 0
def zeros_like_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, Y: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y, outer, T(0))

    return kernel
