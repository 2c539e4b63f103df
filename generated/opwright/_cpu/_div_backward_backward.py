# Generated from arithmetic/div.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DivBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, div
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
# the gradient of y_grad
def div_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B_GRAD_GRAD, B, Y_GRAD, A, A_GRAD_GRAD, A_GRAD, B_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            part = -b_grad_grad
            b = read(B, outer, T)
            b_as_real = real(b)
            part_2 = part / b_as_real
            y_grad = read(Y_GRAD, outer, real)
            part_3 = part_2 * y_grad
            a = read(A, outer, T)
            part_4 = real(div(a, b))
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            write(A_GRAD, outer, part_3 / b_as_real)
            write(
                B_GRAD,
                outer,
                -(part * (y_grad * part_4 / b_as_real) / b_as_real)
                - part_3 * part_4 / b_as_real
                - a_grad_grad * (y_grad / b_as_real) / b_as_real,
            )
            write(Y_GRAD_GRAD, outer, part_2 * part_4 + a_grad_grad / b_as_real)
        return status()

    return kernel
