# Generated from quantize.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Quantize."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rint, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = (0 if isnan(x) else round(x / scale)) + zero_point
def quantize_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, SCALE: GridOperand, ZERO_POINT: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        scale = real(read(SCALE, outer))
        zero_point = real(read(ZERO_POINT, outer))
        write(Y, outer, select(x != x, real(0.0), rint(x / scale)) + zero_point)

    return kernel
