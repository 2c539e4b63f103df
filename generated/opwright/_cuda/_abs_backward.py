# Generated from arithmetic/abs.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AbsBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def abs_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        y_grad = real(read(Y_GRAD, outer))
        write(X_GRAD, outer, select(x > T(0), y_grad, -y_grad))

    return kernel
