# Generated from indexing/one_hot.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of OneHotBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of on
# the gradient of off
def one_hot_backward_off_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(
        nest: GridNest, INDICES: GridOperand, D_2: GridOperand, Y_GRAD: GridOperand, ON_GRAD: GridOperand,
        OFF_GRAD: GridOperand, D: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = -D
        running_on_grad_sum = start(outer, "sum", real)
        running_off_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            d = int64(read(D_2, inner))
            part_2 = (
                (select((indices < int64(0)) & (indices >= part), indices + D, indices) if wraps else indices)
                == d
            )
            y_grad = real(read(Y_GRAD, inner))
            running_on_grad_sum = feed(running_on_grad_sum, inner, select(part_2, y_grad, real(0.0)))
            running_off_grad_sum = feed(running_off_grad_sum, inner, select(part_2, real(0.0), y_grad))
        on_grad_sum = outcome(running_on_grad_sum, outer, 0, 0)
        off_grad_sum = outcome(running_off_grad_sum, outer, 0, 1)
        write(ON_GRAD, outer, on_grad_sum)
        write(OFF_GRAD, outer, off_grad_sum)

    return kernel
