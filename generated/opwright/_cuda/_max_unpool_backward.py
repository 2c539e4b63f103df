# Generated from pooling/max_unpool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxUnpoolBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def max_unpool_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TAPS: GridOperand, I_2: GridOperand, J_2: GridOperand, Y_GRAD: GridOperand,
        X_GRAD: GridOperand, I: ThreadTile, J: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        taps = int64(read(TAPS, outer))
        checked_index = checked(0, outer, taps, I * J)
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            i = int64(read(I_2, inner))
            j = int64(read(J_2, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_x_grad_sum = feed(
                running_x_grad_sum, inner, select(checked_index == i * J + j, y_grad, real(0.0)),
            )
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel
