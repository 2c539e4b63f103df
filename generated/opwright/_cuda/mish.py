# Generated from activation/mish.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Mish."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, maximum, minimum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# e = exp(min(x, 20))
# n = e * (e + 2)
# y = max(x, -1000) * (n / (n + 2))
def mish_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        e = exp(minimum(x, real(20.0)))
        n = e * (e + real(2.0))
        write(Y, outer, maximum(x, real(-1000.0)) * (n / (n + real(2.0))))

    return kernel
