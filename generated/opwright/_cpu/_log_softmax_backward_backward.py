# Generated from normalization/log_softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LogSoftmaxBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    status, write,
)


# top[b] = max(x[b, k] for k in K)
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
# the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient through the gradient through top[b] = max(x[b, k] for k in K)
# the gradient through the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] -
#     top[b]) for k in K)
# the gradient through the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
# the gradient of x
# the gradient of y_grad
def log_softmax_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, K, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_excess_grad_sum = reducer(variant, 1, "sum", real)
    running_top_winner = reducer(variant, 2, "argmax", real)
    running_ties = reducer(variant, 3, "sum", real)
    running_rest = reducer(variant, 4, "sum", real)
    running_top_grad_sum_grad_sum = reducer(variant, 5, "sum", real)
    running_rest_grad_grad_sum = reducer(variant, 6, "sum", real)
    running_top_grad_sum = reducer(variant, 7, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top, running_excess_grad_sum, running_top_winner):
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                k = read(K, inner, int64)
                feed(running_top, x)
                feed(running_excess_grad_sum, -y_grad)
                feed(running_top_winner, x, k)
            top = outcome(running_top)
            excess_grad_sum = outcome(running_excess_grad_sum)
            top_winner = outcome(running_top_winner)
            for inner in inner_steps(running_ties, running_rest, running_top_grad_sum_grad_sum):
                fetch(X, 1)
                fetch(Y_GRAD, 1)
                fetch(K, 1)
                fetch(Y_GRAD_GRAD, 0)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                part_2 = part == real(0.0)
                part_3 = exp(part)
                keep(nest, 0, part_3)
                k = read(K, inner, int64)
                part_5 = k == top_winner
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_ties, select(x == top, real(1.0), real(0.0)))
                feed(running_rest, select(part_2, real(0.0), part_3))
                feed(running_top_grad_sum_grad_sum, select(part_5, x_grad_grad, real(0.0)))
            ties = outcome(running_ties)
            rest = outcome(running_rest)
            top_grad_sum_grad_sum = outcome(running_top_grad_sum_grad_sum)
            part_4 = real(1.0) + (rest + (ties - real(1.0)))
            rest_grad = excess_grad_sum / part_4
            part_6 = rest_grad != real(0.0)
            part_7 = top_grad_sum_grad_sum != real(0.0)
            part_8 = -top_grad_sum_grad_sum
            part_12 = part_8 * rest_grad
            part_13 = part_12 != real(0.0)
            part_18 = select(part_7, part_8, real(0.0))
            for inner in inner_steps(running_rest_grad_grad_sum):
                fetch(X, 1)
                fetch(Y_GRAD, 1)
                fetch(K, 1)
                fetch(Y_GRAD_GRAD, 0)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                part_2 = part == real(0.0)
                part_3 = kept(nest, 0, real) if keeps else exp(part)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(
                    running_rest_grad_grad_sum,
                    select(part_2, real(0.0), select(part_6, x_grad_grad * part_3, real(0.0)))
                    + select(
                        part_7,
                        select(part_2, real(0.0), select(part_6, part_8 * part_3, real(0.0))),
                        real(0.0),
                    ),
                )
            rest_grad_grad_sum = outcome(running_rest_grad_grad_sum)
            part_9 = rest_grad_grad_sum != real(0.0)
            excess_grad_sum_grad = select(part_9, rest_grad_grad_sum / part_4, real(0.0))
            rest_grad_2 = select(part_9, -(rest_grad_grad_sum * rest_grad / part_4), real(0.0))
            part_15 = rest_grad_2 != real(0.0)
            part_19 = select(excess_grad_sum_grad != real(0.0), -excess_grad_sum_grad, real(0.0))
            for inner in inner_steps(running_top_grad_sum):
                fetch(X, 1)
                fetch(Y_GRAD, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                part_2 = part == real(0.0)
                part_3 = kept(nest, 0, real) if keeps else exp(part)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_10 = x_grad_grad * rest_grad
                part_11 = select(part_10 != real(0.0), part_10 * part_3, real(0.0))
                keep(nest, 1, part_11)
                part_14 = select(part_13, part_12 * part_3, real(0.0))
                keep(nest, 2, part_14)
                part_16 = select(part_15, rest_grad_2 * part_3, real(0.0))
                keep(nest, 3, part_16)
                write(Y_GRAD_GRAD, inner, x_grad_grad + part_18 + part_19)
                feed(
                    running_top_grad_sum,
                    select(part_2, real(0.0), select(part_6, -part_11, real(0.0)))
                    + select(
                        part_7, select(part_2, real(0.0), select(part_6, -part_14, real(0.0))), real(0.0),
                    )
                    + select(part_15, select(part_2, real(0.0), -part_16), real(0.0)),
                )
            top_grad_sum = outcome(running_top_grad_sum)
            part_17 = top_grad_sum != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - top
                part_2 = part == real(0.0)
                part_3 = kept(nest, 0, real) if keeps else exp(part)
                k = read(K, inner, int64)
                part_5 = k == top_winner
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_10 = x_grad_grad * rest_grad
                part_11 = (
                    kept(nest, 1, real)
                    if keeps
                    else select(part_10 != real(0.0), part_10 * part_3, real(0.0))
                )
                part_14 = kept(nest, 2, real) if keeps else select(part_13, part_12 * part_3, real(0.0))
                part_16 = kept(nest, 3, real) if keeps else select(part_15, rest_grad_2 * part_3, real(0.0))
                write(
                    X_GRAD,
                    inner,
                    select(part_2, real(0.0), select(part_6, part_11, real(0.0)))
                    + select(part_7, select(part_2, real(0.0), select(part_6, part_14, real(0.0))), real(0.0))
                    + select(part_15, select(part_2, real(0.0), part_16), real(0.0))
                    + select(part_17, select(part_5, top_grad_sum, real(0.0)), real(0.0)),
                )
        return status()

    return kernel
