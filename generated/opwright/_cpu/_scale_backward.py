# Generated from normalization/scale.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScaleBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of x
def scale_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, SCALE, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            scale = read(SCALE, outer, real)
            write(X_GRAD, outer, y_grad * scale)
        return status()

    return kernel


# the gradient of scale
# the gradient of bias
def scale_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, SCALE_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_scale_grad_sum = reducer(variant, 0, "sum", real)
    running_bias_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_scale_grad_sum, running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                feed(running_scale_grad_sum, y_grad * x)
                feed(running_bias_grad_sum, y_grad)
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel
