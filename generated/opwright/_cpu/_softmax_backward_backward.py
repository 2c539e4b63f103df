# Generated from normalization/softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftmaxBackwardBackward."""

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
# the gradient through the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b,
#     k] - top[b]))
# the gradient through the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
# the gradient of y_grad
def softmax_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, K, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags
    keeps = variant.keeps
    running_top = reducer(variant, 0, "max", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_share_sum = reducer(variant, 2, "sum", real)
    running_share_grad_sum = reducer(variant, 3, "sum", real)
    running_share_sum_grad_grad_sum = reducer(variant, 4, "sum", real)
    running_share_grad_sum_2 = reducer(variant, 5, "sum", real)
    running_top_grad_sum = reducer(variant, 6, "sum", real)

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
                fetch(Y_GRAD_GRAD, 0)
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
            part_2 = share_grad_sum * share / share_sum
            share_sum_grad = -part_2
            for inner in inner_steps(running_share_sum_grad_grad_sum, running_share_grad_sum_2):
                fetch(X, 1)
                fetch(K, 1)
                fetch(Y_GRAD_GRAD, 0)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                weight = kept(nest, 0, real) if keeps else exp(part if beta_is_1 else beta * part)
                y_grad = read(Y_GRAD, inner, real)
                weight_grad = y_grad * share + share_sum_grad
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_3 = (
                    (x_grad_grad if beta_is_1 else real(0.0))
                    + (real(0.0) if beta_is_1 else x_grad_grad * beta)
                )
                part_4 = part_3 != real(0.0)
                part_5 = weight_grad != real(0.0)
                weight_grad_grad = select(part_4, select(part_5, part_3 * weight, real(0.0)), real(0.0))
                keep(nest, 1, weight_grad_grad)
                part_9 = weight_grad_grad != real(0.0)
                feed(running_share_sum_grad_grad_sum, weight_grad_grad)
                feed(running_share_grad_sum_2, select(part_9, weight_grad_grad * y_grad, real(0.0)))
            share_sum_grad_grad_sum = outcome(running_share_sum_grad_grad_sum)
            share_grad_sum_2 = outcome(running_share_grad_sum_2)
            part_6 = share_sum_grad_grad_sum != real(0.0)
            part_7 = -share_sum_grad_grad_sum
            part_8 = part_7 / share_sum
            share_grad_sum_grad = select(part_6, part_8 * share, real(0.0))
            share_sum_grad_2 = (
                select(part_6, -(part_7 * part_2 / share_sum), real(0.0))
                + select(part_6, -(part_8 * share_grad_sum * share / share_sum), real(0.0))
                + select(share_grad_sum_2 != real(0.0), -(share_grad_sum_2 * share / share_sum), real(0.0))
            )
            part_10 = share_grad_sum_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum):
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x - top
                weight = kept(nest, 0, real) if keeps else exp(part if beta_is_1 else beta * part)
                y_grad = read(Y_GRAD, inner, real)
                weight_grad = y_grad * share + share_sum_grad
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_3 = (
                    (x_grad_grad if beta_is_1 else real(0.0))
                    + (real(0.0) if beta_is_1 else x_grad_grad * beta)
                )
                part_4 = part_3 != real(0.0)
                part_5 = weight_grad != real(0.0)
                weight_grad_grad = (
                    kept(nest, 1, real)
                    if keeps
                    else select(part_4, select(part_5, part_3 * weight, real(0.0)), real(0.0))
                )
                part_9 = weight_grad_grad != real(0.0)
                weight_grad_2 = select(part_10, share_grad_sum_grad * y_grad, real(0.0)) + share_sum_grad_2
                part_11 = part_3 * weight_grad
                part_12 = select(part_11 != real(0.0), part_11 * weight, real(0.0))
                keep(nest, 2, part_12)
                part_13 = part_12 * beta
                keep(nest, 3, part_13)
                part_14 = weight_grad_2 != real(0.0)
                part_15 = select(part_14, weight_grad_2 * weight, real(0.0))
                keep(nest, 4, part_15)
                part_16 = part_15 * beta
                keep(nest, 5, part_16)
                write(
                    Y_GRAD_GRAD,
                    inner,
                    select(part_9, weight_grad_grad * share, real(0.0))
                    + select(part_10, share_grad_sum_grad * weight, real(0.0)),
                )
                feed(
                    running_top_grad_sum,
                    select(part_4, select(part_5, -part_12 if beta_is_1 else real(0.0), real(0.0)), real(0.0))
                    + select(
                        part_4, select(part_5, real(0.0) if beta_is_1 else -part_13, real(0.0)), real(0.0),
                    )
                    + select(part_14, -part_15 if beta_is_1 else real(0.0), real(0.0))
                    + select(part_14, real(0.0) if beta_is_1 else -part_16, real(0.0)),
                )
            top_grad_sum = outcome(running_top_grad_sum)
            part_17 = top_grad_sum != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - top
                weight = kept(nest, 0, real) if keeps else exp(part if beta_is_1 else beta * part)
                y_grad = read(Y_GRAD, inner, real)
                weight_grad = y_grad * share + share_sum_grad
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_3 = (
                    (x_grad_grad if beta_is_1 else real(0.0))
                    + (real(0.0) if beta_is_1 else x_grad_grad * beta)
                )
                part_4 = part_3 != real(0.0)
                part_5 = weight_grad != real(0.0)
                weight_grad_2 = select(part_10, share_grad_sum_grad * y_grad, real(0.0)) + share_sum_grad_2
                part_11 = part_3 * weight_grad
                part_12 = (
                    kept(nest, 2, real)
                    if keeps
                    else select(part_11 != real(0.0), part_11 * weight, real(0.0))
                )
                part_13 = kept(nest, 3, real) if keeps else part_12 * beta
                part_14 = weight_grad_2 != real(0.0)
                part_15 = kept(nest, 4, real) if keeps else select(part_14, weight_grad_2 * weight, real(0.0))
                part_16 = kept(nest, 5, real) if keeps else part_15 * beta
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    select(part_4, select(part_5, part_12 if beta_is_1 else real(0.0), real(0.0)), real(0.0))
                    + select(
                        part_4, select(part_5, real(0.0) if beta_is_1 else part_13, real(0.0)), real(0.0),
                    )
                    + select(part_14, part_15 if beta_is_1 else real(0.0), real(0.0))
                    + select(part_14, real(0.0) if beta_is_1 else part_16, real(0.0))
                    + select(part_17, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
                )
        return status()

    return kernel
