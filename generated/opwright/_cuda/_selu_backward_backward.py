# Generated from activation/selu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SeluBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
# the gradient of y_grad
def selu_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, scale: ThreadTile, alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x > real(0.0)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        part_2 = x_grad_grad * (y_grad * scale * alpha)
        part_3 = exp(x)
        part_4 = select(part, x_grad_grad, real(0.0)) + select(part, real(0.0), x_grad_grad * part_3 * alpha)
        write(X_GRAD, outer, select(part, real(0.0), select(part_2 != real(0.0), part_2 * part_3, real(0.0))))
        write(Y_GRAD_GRAD, outer, select(part_4 != real(0.0), part_4 * scale, real(0.0)))

    return kernel
