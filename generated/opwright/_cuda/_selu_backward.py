# Generated from activation/selu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SeluBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def selu_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, scale: ThreadTile,
        alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x > real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        part_2 = y_grad * scale
        write(
            X_GRAD, outer, select(part, part_2, real(0.0)) + select(part, real(0.0), part_2 * alpha * exp(x)),
        )

    return kernel
