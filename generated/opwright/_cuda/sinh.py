# Generated from arithmetic/sinh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Sinh."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp, expm1, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# half = exp(abs(x) / 2)
# size = -expm1(-2 * abs(x)) * (half / 2) * half
# y = x if x == 0 else -size if x < 0 else size
def sinh_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = absolute(x)
        half = exp(part / real(2.0))
        size = -expm1(real(-2.0) * part) * (half / real(2.0)) * half
        write(Y, outer, select(x == real(0.0), x, select(x < real(0.0), -size, size)))

    return kernel
