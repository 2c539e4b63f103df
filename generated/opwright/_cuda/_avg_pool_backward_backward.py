# Generated from pooling/avg_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AvgPoolBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through the gradient through y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if
#     count_include_pad else cells(p))
# the gradient of y_grad
def avg_pool_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, SPAN: GridOperand, CELLS: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        span = int32(read(SPAN, outer))
        cells = int32(read(CELLS, outer))
        running_y_sum_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_y_sum_grad_grad_windows = feed(running_y_sum_grad_grad_windows, inner, x_grad_grad)
        y_sum_grad_grad_windows = outcome(running_y_sum_grad_grad_windows, outer, 0, 0)
        write(Y_GRAD_GRAD, outer, y_sum_grad_grad_windows / real(span if count_include_pad else cells))

    return kernel
