# Generated from arithmetic/erfc.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ErfcBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
# the gradient of y_grad
def erfc_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        part = x_grad_grad * (real(-1.1283791670955126) * y_grad)
        x = real(read(X, outer))
        part_2 = exp(-(x * x))
        write(X_GRAD, outer, -select(part != real(0.0), part * part_2, real(0.0)) * (real(2.0) * x))
        write(Y_GRAD_GRAD, outer, x_grad_grad * part_2 * real(-1.1283791670955126))

    return kernel
