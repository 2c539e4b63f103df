# Generated from pooling/avg_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AvgPoolBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if count_include_pad else
#     cells(p))
def avg_pool_backward_y_sum_grad_nest(variant: GridVariant) -> Any:
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, SPAN: GridOperand, CELLS: GridOperand, Y_SUM_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        span = int32(read(SPAN, outer))
        cells = int32(read(CELLS, outer))
        y_sum_grad = y_grad / real(span if count_include_pad else cells)
        write(Y_SUM_GRAD, outer, y_sum_grad)

    return kernel


# the gradient through y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if count_include_pad else
#     cells(p))
# the gradient of x
def avg_pool_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_SUM_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            running_x_grad_windows = feed(running_x_grad_windows, inner, y_sum_grad)
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD, outer, x_grad_windows)

    return kernel
