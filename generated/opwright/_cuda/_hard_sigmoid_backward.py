# Generated from activation/hard_sigmoid.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardSigmoidBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def hard_sigmoid_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, alpha: ThreadTile,
        beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = alpha * x + beta
        part_2 = maximum(part, real(0.0))
        y_grad = real(read(Y_GRAD, outer))
        write(
            X_GRAD,
            outer,
            select(
                (real(1.0) > part_2) | (real(1.0) == part_2) & (-alpha < real(0.0)),
                select(
                    (part > real(0.0)) | (part == real(0.0)) & (alpha < real(0.0)), y_grad * alpha, real(0.0),
                ),
                real(0.0),
            ),
        )

    return kernel
