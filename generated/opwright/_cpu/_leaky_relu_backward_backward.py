# Generated from activation/leaky_relu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LeakyReluBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of y_grad
def leaky_relu_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        negative_slope = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x > real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(part, x_grad_grad, real(0.0)) + select(part, real(0.0), x_grad_grad * negative_slope),
            )
        return status()

    return kernel
