# Generated from contraction/full_connection.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of FullConnectionBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     full_connection_backward_backward_x_grad_nest.
def full_connection_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_x_grad_sum, w_grad_grad * y_grad)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     full_connection_backward_backward_w_grad_nest.
def full_connection_backward_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_w_grad_sum, x_grad_grad * y_grad)
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     full_connection_backward_backward_y_grad_grad_sum_nest.
def full_connection_backward_backward_y_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, X, Y_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_grad_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_y_grad_grad_sum, w_grad_grad * x)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD_SUM, outer, y_grad_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     full_connection_backward_backward_y_grad_grad_nest.
def full_connection_backward_backward_y_grad_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, Y_GRAD_GRAD_SUM_2, BIAS_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_sum = read(row_value, outer, real)
            y_grad_grad_sum_2 = read(Y_GRAD_GRAD_SUM_2, outer, real)
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum + bias_grad_grad)
        return status()

    return kernel


def full_connection_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, W, Y_GRAD_GRAD_SUM_2, BIAS_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_sum_2 = read(Y_GRAD_GRAD_SUM_2, outer, real)
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_y_grad_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                w = read(W, inner, real)
                feed(running_y_grad_grad_sum, x_grad_grad * w)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum + bias_grad_grad)
        return status()

    return kernel
