# Generated from normalization/scale.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Scale."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b, k] = x[b, k] * scale[k] + bias[k]
def scale_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, SCALE: GridOperand, BIAS: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        scale = real(read(SCALE, outer))
        bias = real(read(BIAS, outer))
        write(Y, outer, x * scale + bias)

    return kernel
