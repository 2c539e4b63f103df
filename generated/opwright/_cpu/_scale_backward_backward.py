# Generated from normalization/scale.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScaleBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# the gradient of x
def scale_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SCALE_GRAD_GRAD, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            write(X_GRAD, outer, scale_grad_grad * y_grad)
        return status()

    return kernel


# the gradient of scale
# the gradient of y_grad
def scale_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X_GRAD_GRAD, Y_GRAD, BIAS_GRAD_GRAD, SCALE_GRAD_GRAD, X, SCALE, SCALE_GRAD, Y_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_scale_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            scale = read(SCALE, outer, real)
            for inner in inner_steps(running_scale_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                write(Y_GRAD_GRAD, inner, bias_grad_grad + scale_grad_grad * x + x_grad_grad * scale)
                feed(running_scale_grad_sum, x_grad_grad * y_grad)
            scale_grad_sum = outcome(running_scale_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
        return status()

    return kernel
