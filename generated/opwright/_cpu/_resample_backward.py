# Generated from resize/resample.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ResampleBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# the gradient of x
def resample_backward_x_grad_start_nest(variant: Variant) -> Any:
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
#     resample_backward_x_grad_nest.
def resample_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, Y_GRAD, WEIGHTS, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_grad_length = scalar(1, int64)
        x_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                weights = read(WEIGHTS, inner, real)
                add_to(
                    X_GRAD,
                    inner,
                    y_grad * weights,
                    checked(1, inner, checked(0, inner, indices, x_length), x_grad_length) * x_grad_stride,
                )
        return status()

    return kernel


# the gradient of weights
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     resample_backward_weights_grad_nest.
def resample_backward_weights_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, INDICES, X, WEIGHTS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_weights_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            part = checked(0, outer, indices, x_length) * x_stride
            for inner in inner_steps(running_weights_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real, part)
                feed(running_weights_grad_sum, y_grad * x)
            if save_partial_results(nest):
                continue
            weights_grad_sum = outcome(running_weights_grad_sum)
            write(WEIGHTS_GRAD, outer, weights_grad_sum)
        return status()

    return kernel
