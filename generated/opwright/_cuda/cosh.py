# Generated from arithmetic/cosh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Cosh."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# half = exp(abs(x) / 2)
# y = half / 2 * half + 0.5 / half / half
def cosh_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        half = exp(absolute(x) / real(2.0))
        write(Y, outer, half / real(2.0) * half + real(0.5) / half / half)

    return kernel
