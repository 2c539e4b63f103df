# Generated from reduction/reduce_log_sum_exp.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceLogSumExpBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, converter, exp, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b]) for k
#     in K))
# the gradient through y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] +
#     log(sum(exp(x[b, k] - top[b]) for k in K))
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient through the gradient through top[b] = max(x[b, k] for k in K)
# the gradient through the gradient through y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else
#     top[b] + log(sum(exp(x[b, k] - top[b]) for k in K))
# the gradient of x
# the gradient of y_grad
def reduce_log_sum_exp_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, K: GridOperand, X_GRAD_GRAD: GridOperand,
        X_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        running_top = start(outer, "max", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            k = int64(read(K, inner))
            running_top = feed(running_top, inner, x)
            running_top_winner = feed(running_top_winner, inner, x, k)
        top = outcome(running_top, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
        part_2 = top == real(-INF)
        part_3 = top == real(INF)
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = exp(x - top)
            running_y_sum = feed(running_y_sum, inner, part)
        y_sum = outcome(running_y_sum, outer, 1, 2)
        part_4 = y_grad / y_sum
        y_sum_grad = select(part_2, real(0.0), select(part_3, real(0.0), part_4))
        part_5 = y_sum_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = exp(x - top)
            running_top_grad_sum = feed(
                running_top_grad_sum,
                inner,
                select(part_5, -select(part_5, y_sum_grad * part, real(0.0)), real(0.0)),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 2, 3)
        top_grad = (
            select(part_2, real(0.0), select(part_3, y_grad, real(0.0)) + select(part_3, real(0.0), y_grad))
            + top_grad_sum
        )
        part_6 = top_grad != real(0.0)
        running_top_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            k = int64(read(K, inner))
            part_7 = k == top_winner
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_top_grad_grad_sum = feed(
                running_top_grad_grad_sum,
                inner,
                select(part_6, select(part_7, x_grad_grad, real(0.0)), real(0.0)),
            )
        top_grad_grad_sum = outcome(running_top_grad_grad_sum, outer, 3, 4)
        part_8 = top_grad_grad_sum != real(0.0)
        part_9 = -top_grad_grad_sum
        part_13 = part_9 * y_sum_grad
        part_14 = part_13 != real(0.0)
        running_y_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = exp(x - top)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_y_sum_grad_grad_sum = feed(
                running_y_sum_grad_grad_sum,
                inner,
                select(part_5, select(part_5, x_grad_grad * part, real(0.0)), real(0.0))
                + select(
                    part_8, select(part_5, select(part_5, part_9 * part, real(0.0)), real(0.0)), real(0.0),
                ),
            )
        y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum, outer, 4, 5)
        part_10 = y_sum_grad_grad_sum != real(0.0)
        y_sum_grad_2 = select(
            part_10,
            select(part_2, real(0.0), select(part_3, real(0.0), -(y_sum_grad_grad_sum * part_4 / y_sum))),
            real(0.0),
        )
        part_16 = y_sum_grad_2 != real(0.0)
        running_top_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 5)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = exp(x - top)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * y_sum_grad
            part_12 = select(part_11 != real(0.0), part_11 * part, real(0.0))
            part_15 = select(part_14, part_13 * part, real(0.0))
            part_17 = select(part_16, y_sum_grad_2 * part, real(0.0))
            running_top_grad_sum_2 = feed(
                running_top_grad_sum_2,
                inner,
                select(part_5, select(part_5, -part_12, real(0.0)), real(0.0))
                + select(part_8, select(part_5, select(part_5, -part_15, real(0.0)), real(0.0)), real(0.0))
                + select(part_16, -part_17, real(0.0)),
            )
        top_grad_sum_2 = outcome(running_top_grad_sum_2, outer, 5, 6)
        part_18 = top_grad_sum_2 != real(0.0)
        for step in range(inner_steps(outer, 6)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = exp(x - top)
            k = int64(read(K, inner))
            part_7 = k == top_winner
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = x_grad_grad * y_sum_grad
            part_12 = select(part_11 != real(0.0), part_11 * part, real(0.0))
            part_15 = select(part_14, part_13 * part, real(0.0))
            part_17 = select(part_16, y_sum_grad_2 * part, real(0.0))
            write(
                X_GRAD,
                inner,
                select(part_5, select(part_5, part_12, real(0.0)), real(0.0))
                + select(part_8, select(part_5, select(part_5, part_15, real(0.0)), real(0.0)), real(0.0))
                + select(part_16, part_17, real(0.0))
                + select(part_18, select(part_7, top_grad_sum_2, real(0.0)), real(0.0)),
            )
        write(
            Y_GRAD_GRAD,
            outer,
            select(part_8, select(part_2, real(0.0), select(part_3, top_grad_grad_sum, real(0.0))), real(0.0))
            + select(
                part_8, select(part_2, real(0.0), select(part_3, real(0.0), top_grad_grad_sum)), real(0.0),
            )
            + select(
                part_10,
                select(part_2, real(0.0), select(part_3, real(0.0), y_sum_grad_grad_sum / y_sum)),
                real(0.0),
            ),
        )

    return kernel
