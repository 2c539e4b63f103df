# Generated from quantize/dequantize_linear.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DequantizeLinearBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y_grad
def dequantize_linear_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SCALE_GRAD_GRAD, X, ZERO_POINT, Y_GRAD_GRAD] = operands(variant)
    [real, Q] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            x = read(X, outer, Q)
            zero_point = read(ZERO_POINT, outer, Q)
            write(Y_GRAD_GRAD, outer, scale_grad_grad * (real(x) - real(zero_point)))
        return status()

    return kernel
