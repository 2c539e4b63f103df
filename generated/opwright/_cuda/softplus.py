# Generated from activation/softplus.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Softplus."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp, log1p, maximum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = max(x, 0) + log1p(exp(-abs(x)))
def softplus_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, maximum(x, real(0.0)) + log1p(exp(-absolute(x))))

    return kernel
