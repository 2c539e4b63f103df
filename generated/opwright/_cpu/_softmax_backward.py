# Generated from normalization/softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftmaxBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    scalar, status, write,
)


# top[b] = max(x[b, k] for k in K)
# weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
def softmax_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, K, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_share_sum = reducer(variant, 2, "sum", real)
    running_share_grad_sum = reducer(variant, 3, "sum", real)
    running_top_grad_sum = reducer(variant, 4, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top, running_top_winner):
                x = read(X, inner, real)
                k = read(K, inner, int64)
                feed(running_top, x)
                feed(running_top_winner, x, k)
            top = outcome(running_top)
            top_winner = outcome(running_top_winner)
            for inner in inner_steps(running_share_sum, running_share_grad_sum):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                weight = exp(part if beta_is_1 else beta * part)
                keep(nest, 0, weight)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_share_sum, weight)
                feed(running_share_grad_sum, y_grad * weight)
            share_sum = outcome(running_share_sum)
            share_grad_sum = outcome(running_share_grad_sum)
            share = real(1.0) / share_sum
            share_sum_grad = -(share_grad_sum * share / share_sum)
            for inner in inner_steps(running_top_grad_sum):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                weight = kept(nest, 0, real) if keeps else exp(part if beta_is_1 else beta * part)
                y_grad = read(Y_GRAD, inner, real)
                weight_grad = y_grad * share + share_sum_grad
                part_2 = select(weight_grad != real(0.0), weight_grad * weight, real(0.0))
                keep(nest, 1, part_2)
                part_3 = part_2 * beta
                keep(nest, 2, part_3)
                feed(
                    running_top_grad_sum,
                    (-part_2 if beta_is_1 else real(0.0)) + (real(0.0) if beta_is_1 else -part_3),
                )
            top_grad_sum = outcome(running_top_grad_sum)
            part_4 = top_grad_sum != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - top
                weight = kept(nest, 0, real) if keeps else exp(part if beta_is_1 else beta * part)
                y_grad = read(Y_GRAD, inner, real)
                weight_grad = y_grad * share + share_sum_grad
                part_2 = (
                    kept(nest, 1, real)
                    if keeps
                    else select(weight_grad != real(0.0), weight_grad * weight, real(0.0))
                )
                part_3 = kept(nest, 2, real) if keeps else part_2 * beta
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    (part_2 if beta_is_1 else real(0.0))
                    + (real(0.0) if beta_is_1 else part_3)
                    + select(part_4, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
                )
        return status()

    return kernel
