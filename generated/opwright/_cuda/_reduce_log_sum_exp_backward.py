# Generated from reduction/reduce_log_sum_exp.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceLogSumExpBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, converter, exp, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
def reduce_log_sum_exp_backward_top_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        write(TOP, outer, top)

    return kernel


# y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b]) for k
#     in K))
def reduce_log_sum_exp_backward_y_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand, Y_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        top = real(read(TOP, outer))
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_y_sum = feed(running_y_sum, inner, exp(x - top))
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y_SUM, outer, y_sum)

    return kernel


# the gradient through y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] +
#     log(sum(exp(x[b, k] - top[b]) for k in K))
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
def reduce_log_sum_exp_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOP: GridOperand, Y_GRAD: GridOperand, Y_SUM: GridOperand, X: GridOperand,
        K: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        top = real(read(TOP, outer))
        part = top == real(-INF)
        part_2 = top == real(INF)
        y_grad = real(read(Y_GRAD, outer))
        y_sum = real(read(Y_SUM, outer))
        y_sum_grad = select(part, real(0.0), select(part_2, real(0.0), y_grad / y_sum))
        part_3 = y_sum_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_4 = select(part_3, y_sum_grad * exp(x - top), real(0.0))
            k = int64(read(K, inner))
            running_top_grad_sum = feed(running_top_grad_sum, inner, select(part_3, -part_4, real(0.0)))
            running_top_winner = feed(running_top_winner, inner, x, k)
        top_grad_sum = outcome(running_top_grad_sum, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
        top_grad = (
            select(part, real(0.0), select(part_2, y_grad, real(0.0)) + select(part_2, real(0.0), y_grad))
            + top_grad_sum
        )
        part_5 = top_grad != real(0.0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_4 = select(part_3, y_sum_grad * exp(x - top), real(0.0))
            k = int64(read(K, inner))
            write(
                X_GRAD,
                inner,
                select(part_3, part_4, real(0.0))
                + select(part_5, select(k == top_winner, top_grad, real(0.0)), real(0.0)),
            )

    return kernel
