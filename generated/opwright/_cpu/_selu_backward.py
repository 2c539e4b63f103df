# Generated from activation/selu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SeluBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
def selu_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        scale = scalar(0, real)
        alpha = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x > real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            part_2 = y_grad * scale
            write(
                X_GRAD,
                outer,
                select(part, part_2, real(0.0)) + select(part, real(0.0), part_2 * alpha * exp(x)),
            )
        return status()

    return kernel
