# Generated from arithmetic/tan.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of TanBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, cos, sin
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def tan_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        x = real(read(X, outer))
        part = cos(x)
        part_2 = sin(x)
        write(X_GRAD, outer, y_grad / part * part - -(y_grad * (part_2 / part) / part) * part_2)

    return kernel
