# Generated from reduction/reduce_log_sum_exp.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceLogSumExpBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, converter, exp, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    status, write,
)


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
def reduce_log_sum_exp_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, K, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_y_sum = reducer(variant, 2, "sum", real)
    running_top_grad_sum = reducer(variant, 3, "sum", real)
    running_top_grad_grad_sum = reducer(variant, 4, "sum", real)
    running_y_sum_grad_grad_sum = reducer(variant, 5, "sum", real)
    running_top_grad_sum_2 = reducer(variant, 6, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(running_top, running_top_winner):
                x = read(X, inner, real)
                k = read(K, inner, int64)
                feed(running_top, x)
                feed(running_top_winner, x, k)
            top = outcome(running_top)
            top_winner = outcome(running_top_winner)
            part_2 = top == real(-INF)
            part_3 = top == real(INF)
            for inner in inner_steps(running_y_sum):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = exp(x - top)
                keep(nest, 0, part)
                feed(running_y_sum, part)
            y_sum = outcome(running_y_sum)
            part_4 = y_grad / y_sum
            y_sum_grad = select(part_2, real(0.0), select(part_3, real(0.0), part_4))
            part_5 = y_sum_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = kept(nest, 0, real) if keeps else exp(x - top)
                feed(
                    running_top_grad_sum,
                    select(part_5, -select(part_5, y_sum_grad * part, real(0.0)), real(0.0)),
                )
            top_grad_sum = outcome(running_top_grad_sum)
            top_grad = (
                select(
                    part_2, real(0.0), select(part_3, y_grad, real(0.0)) + select(part_3, real(0.0), y_grad),
                )
                + top_grad_sum
            )
            part_6 = top_grad != real(0.0)
            for inner in inner_steps(running_top_grad_grad_sum):
                k = read(K, inner, int64)
                part_7 = k == top_winner
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(
                    running_top_grad_grad_sum,
                    select(part_6, select(part_7, x_grad_grad, real(0.0)), real(0.0)),
                )
            top_grad_grad_sum = outcome(running_top_grad_grad_sum)
            part_8 = top_grad_grad_sum != real(0.0)
            part_9 = -top_grad_grad_sum
            part_13 = part_9 * y_sum_grad
            part_14 = part_13 != real(0.0)
            for inner in inner_steps(running_y_sum_grad_grad_sum):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = kept(nest, 0, real) if keeps else exp(x - top)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(
                    running_y_sum_grad_grad_sum,
                    select(part_5, select(part_5, x_grad_grad * part, real(0.0)), real(0.0))
                    + select(
                        part_8,
                        select(part_5, select(part_5, part_9 * part, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                )
            y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum)
            part_10 = y_sum_grad_grad_sum != real(0.0)
            y_sum_grad_2 = select(
                part_10,
                select(part_2, real(0.0), select(part_3, real(0.0), -(y_sum_grad_grad_sum * part_4 / y_sum))),
                real(0.0),
            )
            part_16 = y_sum_grad_2 != real(0.0)
            for inner in inner_steps(running_top_grad_sum_2):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = kept(nest, 0, real) if keeps else exp(x - top)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_11 = x_grad_grad * y_sum_grad
                part_12 = select(part_11 != real(0.0), part_11 * part, real(0.0))
                keep(nest, 1, part_12)
                part_15 = select(part_14, part_13 * part, real(0.0))
                keep(nest, 2, part_15)
                part_17 = select(part_16, y_sum_grad_2 * part, real(0.0))
                keep(nest, 3, part_17)
                feed(
                    running_top_grad_sum_2,
                    select(part_5, select(part_5, -part_12, real(0.0)), real(0.0))
                    + select(
                        part_8, select(part_5, select(part_5, -part_15, real(0.0)), real(0.0)), real(0.0),
                    )
                    + select(part_16, -part_17, real(0.0)),
                )
            top_grad_sum_2 = outcome(running_top_grad_sum_2)
            part_18 = top_grad_sum_2 != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = kept(nest, 0, real) if keeps else exp(x - top)
                k = read(K, inner, int64)
                part_7 = k == top_winner
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_11 = x_grad_grad * y_sum_grad
                part_12 = (
                    kept(nest, 1, real) if keeps else select(part_11 != real(0.0), part_11 * part, real(0.0))
                )
                part_15 = kept(nest, 2, real) if keeps else select(part_14, part_13 * part, real(0.0))
                part_17 = kept(nest, 3, real) if keeps else select(part_16, y_sum_grad_2 * part, real(0.0))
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
                select(
                    part_8,
                    select(part_2, real(0.0), select(part_3, top_grad_grad_sum, real(0.0))),
                    real(0.0),
                )
                + select(
                    part_8,
                    select(part_2, real(0.0), select(part_3, real(0.0), top_grad_grad_sum)),
                    real(0.0),
                )
                + select(
                    part_10,
                    select(part_2, real(0.0), select(part_3, real(0.0), y_sum_grad_grad_sum / y_sum)),
                    real(0.0),
                ),
            )
        return status()

    return kernel
