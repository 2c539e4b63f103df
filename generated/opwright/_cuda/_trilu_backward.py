# Generated from indexing/trilu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of TriluBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def trilu_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, position] = map(converter, variant.types)
    [upper] = variant.flags

    def kernel(
        nest: GridNest, N: GridOperand, M: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
        diagonal: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        n = int64(read(N, outer))
        m = int64(read(M, outer))
        part = position(n) - position(m)
        diagonal_as_position = position(diagonal)
        y_grad = real(read(Y_GRAD, outer))
        write(
            X_GRAD,
            outer,
            select(
                (int64(part >= diagonal_as_position) if upper else int64(part <= diagonal_as_position))
                != int64(0),
                y_grad,
                real(0.0),
            ),
        )

    return kernel
