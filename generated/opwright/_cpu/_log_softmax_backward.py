# Generated from normalization/log_softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LogSoftmaxBackward."""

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
# the gradient of x
def log_softmax_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, K, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_excess_grad_sum = reducer(variant, 1, "sum", real)
    running_top_winner = reducer(variant, 2, "argmax", real)
    running_ties = reducer(variant, 3, "sum", real)
    running_rest = reducer(variant, 4, "sum", real)
    running_top_grad_sum = reducer(variant, 5, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top, running_excess_grad_sum, running_top_winner):
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                part_4 = -y_grad
                k = read(K, inner, int64)
                feed(running_top, x)
                feed(running_excess_grad_sum, part_4)
                feed(running_top_winner, x, k)
            top = outcome(running_top)
            excess_grad_sum = outcome(running_excess_grad_sum)
            top_winner = outcome(running_top_winner)
            for inner in inner_steps(running_ties, running_rest):
                fetch(X, 1)
                fetch(Y_GRAD, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                part_2 = part == real(0.0)
                part_3 = exp(part)
                keep(nest, 0, part_3)
                feed(running_ties, select(x == top, real(1.0), real(0.0)))
                feed(running_rest, select(part_2, real(0.0), part_3))
            ties = outcome(running_ties)
            rest = outcome(running_rest)
            rest_grad = excess_grad_sum / (real(1.0) + (rest + (ties - real(1.0))))
            part_5 = rest_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum):
                fetch(X, 1)
                fetch(Y_GRAD, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                part_2 = part == real(0.0)
                part_3 = kept(nest, 0, real) if keeps else exp(part)
                y_grad = read(Y_GRAD, inner, real)
                part_4 = -y_grad
                part_6 = select(part_5, rest_grad * part_3, real(0.0))
                keep(nest, 1, part_6)
                feed(running_top_grad_sum, part_4 + select(part_2, real(0.0), -part_6))
            top_grad_sum = outcome(running_top_grad_sum)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - top
                part_2 = part == real(0.0)
                part_3 = kept(nest, 0, real) if keeps else exp(part)
                y_grad = read(Y_GRAD, inner, real)
                part_6 = kept(nest, 1, real) if keeps else select(part_5, rest_grad * part_3, real(0.0))
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    y_grad
                    + select(part_2, real(0.0), part_6)
                    + select(k == top_winner, top_grad_sum, real(0.0)),
                )
        return status()

    return kernel
