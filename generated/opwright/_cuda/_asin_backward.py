# Generated from arithmetic/asin.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AsinBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def asin_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        x = real(read(X, outer))
        write(X_GRAD, outer, y_grad * rsqrt((real(1.0) - x) * (real(1.0) + x)))

    return kernel
