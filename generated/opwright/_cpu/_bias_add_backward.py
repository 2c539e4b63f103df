# Generated from normalization/bias_add.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BiasAddBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of x
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     bias_add_backward_x_grad_nest.
def bias_add_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            write(X_GRAD, outer, y_grad)
        return status()

    return kernel


# the gradient of bias
def bias_add_backward_bias_grad_nest(variant: Variant) -> Any:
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
