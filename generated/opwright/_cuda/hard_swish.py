# Generated from activation/hard_swish.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardSwish."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, minimum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = max(x, -3)
# y = t * (min(t + 3, 6) * (1 / 6))
def hard_swish_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        t = maximum(x, real(-3.0))
        write(Y, outer, t * (minimum(t + real(3.0), real(6.0)) * (real(1.0) / real(6.0))))

    return kernel
