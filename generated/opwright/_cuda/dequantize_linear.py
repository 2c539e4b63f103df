# Generated from quantize/dequantize_linear.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of DequantizeLinear."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b, k] = (float(x[b, k]) - zero_point[k]) * scale[k]
def dequantize_linear_y_nest(variant: GridVariant) -> Any:
    [real, Q] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = Q(read(X, outer))
        zero_point = Q(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        write(Y, outer, (real(x) - real(zero_point)) * scale)

    return kernel
