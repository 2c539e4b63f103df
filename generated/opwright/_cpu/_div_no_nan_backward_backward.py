# Generated from arithmetic/div_no_nan.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DivNoNanBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
# the gradient of y_grad
def div_no_nan_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B, B_GRAD_GRAD, Y_GRAD, A, A_GRAD_GRAD, A_GRAD, B_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b = read(B, outer, real)
            part = b == real(0.0)
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            part_2 = -b_grad_grad
            part_3 = part_2 / b
            y_grad = read(Y_GRAD, outer, real)
            part_4 = part_3 * y_grad
            a = read(A, outer, real)
            part_5 = a / b
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            write(A_GRAD, outer, select(part, real(0.0), part_4 / b))
            write(
                B_GRAD,
                outer,
                select(
                    part,
                    real(0.0),
                    -(part_2 * (y_grad * part_5 / b) / b)
                    - part_4 * part_5 / b
                    - a_grad_grad * (y_grad / b) / b,
                ),
            )
            write(Y_GRAD_GRAD, outer, select(part, real(0.0), part_3 * part_5 + a_grad_grad / b))
        return status()

    return kernel
