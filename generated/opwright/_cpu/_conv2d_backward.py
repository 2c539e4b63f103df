# Generated from contraction/conv2d.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of Conv2dBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# the gradient through y[n, g, m, p] = bias[g, m] + sum(x[n, g, c, s] * w[g, m, c, tap(s)] for c in C for s in
#     window(p))
# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv2d_backward_x_grad_nest.
def conv2d_backward_x_grad_window(variant: WindowVariant) -> Any:
    [Y_GRAD, W, X_GRAD] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            y_grad = cell.read(Y_GRAD, real)
            w = cell.read(W, real)
            return [[y_grad * w]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)], made_of=[Y_GRAD, W])
        here.write(X_GRAD, x_grad_windows)

    return window_kernel(variant, equations)


def conv2d_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, W, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_windows):
                y_grad = read(Y_GRAD, inner, real)
                w = read(W, inner, real)
                feed(running_x_grad_windows, y_grad * w)
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD, outer, x_grad_windows)
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv2d_backward_w_grad_nest.
def conv2d_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_w_grad_sum, y_grad * x)
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum)
        return status()

    return kernel


# the gradient of bias
def conv2d_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_bias_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                feed(running_bias_grad_sum, y_grad)
            if save_partial_results(nest):
                continue
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
