# Generated from activation/fast_gelu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of FastGelu."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = max(x, -500)
# y = t * sigmoid(1.702 * t)
def fast_gelu_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        t = maximum(x, real(-500.0))
        write(Y, outer, t * sigmoid(real(1.702) * t))

    return kernel
