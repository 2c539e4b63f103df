# Generated from activation/thresholded_relu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ThresholdedReluBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def thresholded_relu_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        y_grad = real(read(Y_GRAD, outer))
        write(X_GRAD, outer, select(x <= alpha, real(0.0), y_grad))

    return kernel
