# Generated from pooling/max_unpool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxUnpoolBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def max_unpool_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TAPS: GridOperand, I_2: GridOperand, J_2: GridOperand, X_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, I: ThreadTile, J: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        taps = int64(read(TAPS, outer))
        i = int64(read(I_2, outer))
        j = int64(read(J_2, outer))
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, select(checked(0, outer, taps, I * J) == i * J + j, x_grad_grad, real(0.0)))

    return kernel
