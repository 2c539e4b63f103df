# Generated from arithmetic/tan.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of TanBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, cos, sin
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of x
# the gradient of y_grad
def tan_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD, X, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            x = read(X, outer, real)
            part = cos(x)
            part_2 = y_grad / part
            part_3 = sin(x)
            part_4 = -x_grad_grad
            part_5 = -(part_4 * part_3)
            part_6 = part_5 / part
            part_7 = part_6 * y_grad
            part_8 = x_grad_grad * part
            part_9 = part_3 / part
            part_10 = y_grad * part_9 / part
            write(
                X_GRAD,
                outer,
                -(x_grad_grad * part_2 * part_3)
                + part_7 / part * part
                - (-(part_8 * part_2 / part) - part_5 * part_10 / part - part_7 * part_9 / part) * part_3
                + part_4 * -part_10 * part,
            )
            write(Y_GRAD_GRAD, outer, part_8 / part + part_6 * part_9)
        return status()

    return kernel
