# Generated from arithmetic/sqrt_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SqrtGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y
# the gradient of g
# the gradient of dx_grad
def sqrt_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G_GRAD_GRAD, DX_GRAD, Y, Y_GRAD_GRAD, G, Y_GRAD, G_GRAD, DX_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part = g_grad_grad * real(0.5)
            dx_grad = read(DX_GRAD, outer, real)
            y = read(Y, outer, real)
            y_grad_grad = read(Y_GRAD_GRAD, outer, real)
            part_2 = -y_grad_grad
            g = read(G, outer, real)
            part_3 = real(0.5) * g / y
            part_4 = part_2 / y
            part_5 = part_4 * dx_grad
            write(
                Y_GRAD,
                outer,
                -(part * (dx_grad / y) / y) - part_2 * (dx_grad * part_3 / y) / y - part_5 * part_3 / y,
            )
            write(G_GRAD, outer, part_5 / y * real(0.5))
            write(DX_GRAD_GRAD, outer, part / y + part_4 * part_3)
        return status()

    return kernel
