# Generated from reduction/reduce_log_sum_exp.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceLogSumExpBackward."""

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
# the gradient of x
def reduce_log_sum_exp_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, K, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_y_sum = reducer(variant, 2, "sum", real)
    running_top_grad_sum = reducer(variant, 3, "sum", real)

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
            y_sum_grad = select(part_2, real(0.0), select(part_3, real(0.0), y_grad / y_sum))
            part_4 = y_sum_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = kept(nest, 0, real) if keeps else exp(x - top)
                part_5 = select(part_4, y_sum_grad * part, real(0.0))
                keep(nest, 1, part_5)
                feed(running_top_grad_sum, select(part_4, -part_5, real(0.0)))
            top_grad_sum = outcome(running_top_grad_sum)
            top_grad = (
                select(
                    part_2, real(0.0), select(part_3, y_grad, real(0.0)) + select(part_3, real(0.0), y_grad),
                )
                + top_grad_sum
            )
            part_6 = top_grad != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = kept(nest, 0, real) if keeps else exp(x - top)
                part_5 = kept(nest, 1, real) if keeps else select(part_4, y_sum_grad * part, real(0.0))
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    select(part_4, part_5, real(0.0))
                    + select(part_6, select(k == top_winner, top_grad, real(0.0)), real(0.0)),
                )
        return status()

    return kernel
