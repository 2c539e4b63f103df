# Generated from activation/softsign.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Softsign."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, maximum, minimum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = clip(x, -1e30, 1e30)
# y = t / (1 + abs(t))
def softsign_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        t = minimum(maximum(x, real(-1e+30)), real(1e+30))
        write(Y, outer, t / (real(1.0) + absolute(t)))

    return kernel
