# Generated from contraction/conv2d.yaml by templates/cpu/{window,nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of Conv2dBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# the gradient through the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv2d_backward_backward_x_grad_windows_nest.
def conv2d_backward_backward_x_grad_windows_window(variant: WindowVariant) -> Any:
    [W_GRAD_GRAD, Y_GRAD, X_GRAD_WINDOWS] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            w_grad_grad = cell.read(W_GRAD_GRAD, real)
            y_grad = cell.read(Y_GRAD, real)
            return [[w_grad_grad * y_grad]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)], made_of=[W_GRAD_GRAD, Y_GRAD])
        here.write(X_GRAD_WINDOWS, x_grad_windows)

    return window_kernel(variant, equations)


def conv2d_backward_backward_x_grad_windows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, Y_GRAD, X_GRAD_WINDOWS] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_windows):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_x_grad_windows, w_grad_grad * y_grad)
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD_WINDOWS, outer, x_grad_windows)
        return status()

    return kernel


# the gradient through the gradient through y[n, g, m, p] = bias[g, m] + sum(x[n, g, c, s] * w[g, m, c,
#     tap(s)] for c in C for s in window(p))
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv2d_backward_backward_y_grad_grad_windows_nest.
def conv2d_backward_backward_y_grad_grad_windows_window(variant: WindowVariant) -> Any:
    [X_GRAD_GRAD, W, Y_GRAD_GRAD_WINDOWS] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            x_grad_grad = cell.read(X_GRAD_GRAD, real)
            w = cell.read(W, real)
            return [[x_grad_grad * w]]

        [y_grad_grad_windows] = here.reduce(terms, [("sum", real)], made_of=[X_GRAD_GRAD, W])
        here.write(Y_GRAD_GRAD_WINDOWS, y_grad_grad_windows)

    return window_kernel(variant, equations)


def conv2d_backward_backward_y_grad_grad_windows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, W, Y_GRAD_GRAD_WINDOWS] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_grad_grad_windows):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                w = read(W, inner, real)
                feed(running_y_grad_grad_windows, x_grad_grad * w)
            if save_partial_results(nest):
                continue
            y_grad_grad_windows = outcome(running_y_grad_grad_windows)
            write(Y_GRAD_GRAD_WINDOWS, outer, y_grad_grad_windows)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     conv2d_backward_backward_x_grad_nest.
def conv2d_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_WINDOWS, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_windows = read(X_GRAD_WINDOWS, outer, real)
            write(X_GRAD, outer, x_grad_windows)
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv2d_backward_backward_w_grad_nest.
def conv2d_backward_backward_w_grad_nest(variant: Variant) -> Any:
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
#     conv2d_backward_backward_y_grad_grad_nest.
def conv2d_backward_backward_y_grad_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS_GRAD_GRAD, Y_GRAD_GRAD_WINDOWS, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_sum = read(row_value, outer, real)
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            y_grad_grad_windows = read(Y_GRAD_GRAD_WINDOWS, outer, real)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum + (bias_grad_grad + y_grad_grad_windows))
        return status()

    return kernel


def conv2d_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, X, BIAS_GRAD_GRAD, Y_GRAD_GRAD_WINDOWS, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            y_grad_grad_windows = read(Y_GRAD_GRAD_WINDOWS, outer, real)
            for inner in inner_steps(running_y_grad_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_y_grad_grad_sum, w_grad_grad * x)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum + (bias_grad_grad + y_grad_grad_windows))
        return status()

    return kernel
