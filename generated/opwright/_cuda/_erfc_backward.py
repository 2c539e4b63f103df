# Generated from arithmetic/erfc.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ErfcBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def erfc_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        x = real(read(X, outer))
        write(X_GRAD, outer, real(-1.1283791670955126) * y_grad * exp(-(x * x)))

    return kernel
