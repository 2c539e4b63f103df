# Generated from reduction/reduce_log_sum_exp.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceLogSumExpBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, converter, exp, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# top[b] = max(x[b, k] for k in K)
def reduce_log_sum_exp_backward_top_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            if save_partial_results(nest):
                continue
            top = outcome(running_top)
            write(TOP, outer, top)
        return status()

    return kernel


# y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b]) for k
#     in K))
def reduce_log_sum_exp_backward_y_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, Y_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            top = read(TOP, outer, real)
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, real)
                feed(running_y_sum, exp(x - top))
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y_SUM, outer, y_sum)
        return status()

    return kernel


# the gradient through y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] +
#     log(sum(exp(x[b, k] - top[b]) for k in K))
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
def reduce_log_sum_exp_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOP, Y_GRAD, Y_SUM, X, K, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_top_grad_sum = reducer(variant, 0, "sum", real)
    running_top_winner = reducer(variant, 1, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            top = read(TOP, outer, real)
            part = top == real(-INF)
            part_2 = top == real(INF)
            y_grad = read(Y_GRAD, outer, real)
            y_sum = read(Y_SUM, outer, real)
            y_sum_grad = select(part, real(0.0), select(part_2, real(0.0), y_grad / y_sum))
            part_3 = y_sum_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum, running_top_winner):
                x = read(X, inner, real)
                part_4 = select(part_3, y_sum_grad * exp(x - top), real(0.0))
                keep(nest, 0, part_4)
                k = read(K, inner, int64)
                feed(running_top_grad_sum, select(part_3, -part_4, real(0.0)))
                feed(running_top_winner, x, k)
            top_grad_sum = outcome(running_top_grad_sum)
            top_winner = outcome(running_top_winner)
            top_grad = (
                select(part, real(0.0), select(part_2, y_grad, real(0.0)) + select(part_2, real(0.0), y_grad))
                + top_grad_sum
            )
            part_5 = top_grad != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part_4 = (
                    kept(nest, 0, real) if keeps else select(part_3, y_sum_grad * exp(x - top), real(0.0))
                )
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    select(part_3, part_4, real(0.0))
                    + select(part_5, select(k == top_winner, top_grad, real(0.0)), real(0.0)),
                )
        return status()

    return kernel
