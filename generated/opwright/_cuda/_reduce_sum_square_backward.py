# Generated from reduction/reduce_sum_square.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceSumSquareBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def reduce_sum_square_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        x = T(read(X, outer))
        part = y_grad * real(x)
        write(X_GRAD, outer, part + part)

    return kernel
