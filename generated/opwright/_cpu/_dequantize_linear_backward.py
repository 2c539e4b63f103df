# Generated from quantize/dequantize_linear.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DequantizeLinearBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of scale
def dequantize_linear_backward_scale_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, ZERO_POINT, SCALE_GRAD] = operands(variant)
    [real, Q] = map(converter, variant.types)
    running_scale_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            zero_point = read(ZERO_POINT, outer, Q)
            zero_point_as_real = real(zero_point)
            for inner in inner_steps(running_scale_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, Q)
                feed(running_scale_grad_sum, y_grad * (real(x) - zero_point_as_real))
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
        return status()

    return kernel
