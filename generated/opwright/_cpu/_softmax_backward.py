# Generated from normalization/softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftmaxBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# top[b] = max(x[b, k] for k in K)
def softmax_backward_top_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, T)
                feed(running_top, x)
            if save_partial_results(nest):
                continue
            top = outcome(running_top)
            write(TOP, outer, top)
        return status()

    return kernel


# weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
def softmax_backward_weight_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, WEIGHT] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            top = read(TOP, outer, real)
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            write(WEIGHT, outer, weight)
        return status()

    return kernel


# share[b] = 1 / sum(weight[b, k] for k in K)
def softmax_backward_share_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT, SHARE_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_share_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_share_sum):
                weight = read(WEIGHT, inner, real)
                feed(running_share_sum, weight)
            if save_partial_results(nest):
                continue
            share_sum = outcome(running_share_sum)
            write(SHARE_SUM, outer, share_sum)
        return status()

    return kernel


# share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# the gradient of x
def softmax_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SHARE_SUM, Y_GRAD, WEIGHT, X, TOP, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags
    running_share_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            share_sum = read(SHARE_SUM, outer, real)
            share = real(1.0) / share_sum
            top = read(TOP, outer, real)
            for inner in inner_steps(running_share_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                weight = read(WEIGHT, inner, real)
                feed(running_share_grad_sum, y_grad * weight)
            share_grad_sum = outcome(running_share_grad_sum)
            share_sum_grad = -(share_grad_sum * share / share_sum)
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                weight_grad = y_grad * share + share_sum_grad
                x = read(X, inner, real)
                part = x - top
                part_2 = select(
                    weight_grad != real(0.0),
                    weight_grad * exp(part if beta_is_1 else beta * part),
                    real(0.0),
                )
                write(
                    X_GRAD,
                    inner,
                    (part_2 if beta_is_1 else real(0.0)) + (real(0.0) if beta_is_1 else part_2 * beta),
                )
        return status()

    return kernel
