# Generated from activation/prelu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of PRelu."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b, k] = x[b, k] if x[b, k] > 0 else w[k] * x[b, k]
def prelu_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, W: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        w = T(read(W, outer))
        write(Y, outer, select(x > T(0), x, w * x))

    return kernel
