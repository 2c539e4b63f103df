# Generated from activation/selu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SeluBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
# the gradient of y_grad
def selu_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_GRAD_GRAD, Y_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        scale = scalar(0, real)
        alpha = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x > real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            part_2 = x_grad_grad * (y_grad * scale * alpha)
            part_3 = exp(x)
            part_4 = (
                select(part, x_grad_grad, real(0.0)) + select(part, real(0.0), x_grad_grad * part_3 * alpha)
            )
            write(
                X_GRAD,
                outer,
                select(part, real(0.0), select(part_2 != real(0.0), part_2 * part_3, real(0.0))),
            )
            write(Y_GRAD_GRAD, outer, select(part_4 != real(0.0), part_4 * scale, real(0.0)))
        return status()

    return kernel
