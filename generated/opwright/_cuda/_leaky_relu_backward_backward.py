# Generated from activation/leaky_relu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LeakyReluBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def leaky_relu_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
        negative_slope: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x > real(0.0)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            select(part, x_grad_grad, real(0.0)) + select(part, real(0.0), x_grad_grad * negative_slope),
        )

    return kernel
