# Generated from pooling/global_average_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GlobalAveragePoolBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[n, c, p] = mean(x[n, c, s] for s in S)
def global_average_pool_backward_y_mean_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, Y_MEAN_GRAD_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_mean_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            running_y_mean_grad_sum = feed(running_y_mean_grad_sum, inner, y_grad)
        y_mean_grad_sum = outcome(running_y_mean_grad_sum, outer, 0, 0)
        write(Y_MEAN_GRAD_SUM, outer, y_mean_grad_sum)

    return kernel


# the gradient of x
def global_average_pool_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_MEAN_GRAD_SUM: GridOperand, X_GRAD: GridOperand, S: ThreadTile) -> None:
        outer = outer_place(nest)
        y_mean_grad_sum = real(read(Y_MEAN_GRAD_SUM, outer))
        write(X_GRAD, outer, y_mean_grad_sum / real(S))

    return kernel
