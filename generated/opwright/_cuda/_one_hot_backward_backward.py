# Generated from indexing/one_hot.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of OneHotBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def one_hot_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(
        nest: GridNest, INDICES: GridOperand, D_2: GridOperand, OFF_GRAD_GRAD: GridOperand,
        ON_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand, D: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        d = int64(read(D_2, outer))
        part = (
            (select((indices < int64(0)) & (indices >= -D), indices + D, indices) if wraps else indices) == d
        )
        off_grad_grad = real(read(OFF_GRAD_GRAD, outer))
        on_grad_grad = real(read(ON_GRAD_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            select(part, real(0.0), off_grad_grad) + select(part, on_grad_grad, real(0.0)),
        )

    return kernel
