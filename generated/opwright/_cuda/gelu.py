# Generated from activation/gelu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Gelu."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, normal_cdf, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = max(x, -40)
# normal = t * normal_cdf(t)
# fitted = t * sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * (t * t)))
# y = normal if approximate == "none" else fitted
def gelu_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [approximate_is_none] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        t = maximum(x, real(-40.0))
        normal = t * normal_cdf(t)
        fitted = t * sigmoid(t * (real(1.5957691216057308) + real(0.07135481627260025) * (t * t)))
        write(Y, outer, normal if approximate_is_none else fitted)

    return kernel
