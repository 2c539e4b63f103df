# Generated from dequantize.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Dequantize."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = (x - zero_point) * scale
def dequantize_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        write(Y, outer, (real(x) - zero_point) * scale)

    return kernel
