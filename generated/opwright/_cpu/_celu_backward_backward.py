# Generated from activation/celu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CeluBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
# the gradient of y_grad
def celu_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_GRAD_GRAD, Y_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x > real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            part_2 = x_grad_grad / alpha
            y_grad = read(Y_GRAD, outer, real)
            part_3 = part_2 * (y_grad * alpha)
            part_4 = exp(x / alpha)
            write(
                X_GRAD,
                outer,
                select(part, real(0.0), select(part_3 != real(0.0), part_3 * part_4, real(0.0)) / alpha),
            )
            write(
                Y_GRAD_GRAD,
                outer,
                select(part, x_grad_grad, real(0.0)) + select(part, real(0.0), part_2 * part_4 * alpha),
            )
        return status()

    return kernel
