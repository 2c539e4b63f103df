# Generated from quantize/quantize_linear.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of QuantizeLinear."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rint
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b, k] = round(x[b, k] / scale[k]) + zero_point[k]
def quantize_linear_y_nest(variant: GridVariant) -> Any:
    [real, T, S, Q] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, SCALE: GridOperand, ZERO_POINT: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        scale = S(read(SCALE, outer))
        zero_point = Q(read(ZERO_POINT, outer))
        write(Y, outer, rint(real(x) / real(scale)) + real(zero_point))

    return kernel
