# Generated from resize/resample.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ResampleBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# the gradient of x
def resample_backward_backward_x_grad__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD, outer, real(0.0))
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     resample_backward_backward_x_grad_nest.
def resample_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, WEIGHTS_GRAD_GRAD, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_grad__length = scalar(1, int64)
        x_grad__stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                weights_grad_grad = read(WEIGHTS_GRAD_GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    X_GRAD,
                    inner,
                    weights_grad_grad * y_grad,
                    checked(1, inner, checked(0, inner, indices, x_length), x_grad__length) * x_grad__stride,
                )
        return status()

    return kernel


# the gradient of weights
def resample_backward_backward_weights_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, X_GRAD_GRAD, Y_GRAD, WEIGHTS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_weights_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        K = scalar(1, int64)
        x_grad_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            part = checked(1, outer, checked(0, outer, indices, x_length), K) * x_grad_grad_stride
            for inner in inner_steps(running_weights_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real, part)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_weights_grad_sum, x_grad_grad * y_grad)
            if save_partial_results(nest):
                continue
            weights_grad_sum = outcome(running_weights_grad_sum)
            write(WEIGHTS_GRAD, outer, weights_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
def resample_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHTS_GRAD_GRAD, INDICES, X, X_GRAD_GRAD, WEIGHTS, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        K = scalar(2, int64)
        x_grad_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_grad_grad_sum):
                weights_grad_grad = read(WEIGHTS_GRAD_GRAD, inner, real)
                indices = read(INDICES, inner, int64)
                checked_index = checked(0, inner, indices, x_length)
                x = read(X, inner, real, checked_index * x_stride)
                x_grad_grad = read(
                    X_GRAD_GRAD, inner, real, checked(1, inner, checked_index, K) * x_grad_grad_stride,
                )
                weights = read(WEIGHTS, inner, real)
                feed(running_y_grad_grad_sum, weights_grad_grad * x + x_grad_grad * weights)
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum)
        return status()

    return kernel
