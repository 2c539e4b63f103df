# Generated from pooling/global_average_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GlobalAveragePoolBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through the gradient through y[n, c, p] = mean(x[n, c, s] for s in S)
def global_average_pool_backward_backward_y_mean_grad_sum_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_MEAN_GRAD_SUM_GRAD_SUM: GridOperand, S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        S_as_real = real(S)
        running_y_mean_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_y_mean_grad_sum_grad_sum = feed(
                running_y_mean_grad_sum_grad_sum, inner, x_grad_grad / S_as_real,
            )
        y_mean_grad_sum_grad_sum = outcome(running_y_mean_grad_sum_grad_sum, outer, 0, 0)
        write(Y_MEAN_GRAD_SUM_GRAD_SUM, outer, y_mean_grad_sum_grad_sum)

    return kernel


# the gradient of y_grad
def global_average_pool_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_MEAN_GRAD_SUM_GRAD_SUM: GridOperand, Y_GRAD_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_mean_grad_sum_grad_sum = real(read(Y_MEAN_GRAD_SUM_GRAD_SUM, outer))
        write(Y_GRAD_GRAD, outer, y_mean_grad_sum_grad_sum)

    return kernel
