# Generated from indexing/trilu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of TriluBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def trilu_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, position] = map(converter, variant.types)
    [upper] = variant.flags

    def kernel(
        nest: GridNest, N: GridOperand, M: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
        diagonal: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        n = int64(read(N, outer))
        m = int64(read(M, outer))
        part = position(n) - position(m)
        diagonal_as_position = position(diagonal)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            select(
                (int64(part >= diagonal_as_position) if upper else int64(part <= diagonal_as_position))
                != int64(0),
                x_grad_grad,
                real(0.0),
            ),
        )

    return kernel
