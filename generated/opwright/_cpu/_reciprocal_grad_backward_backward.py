# Generated from arithmetic/reciprocal_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReciprocalGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y
# the gradient of g
# the gradient of dx_grad
def reciprocal_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G_GRAD_GRAD, Y, DX_GRAD, Y_GRAD_GRAD, G, Y_GRAD, G_GRAD, DX_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part = -g_grad_grad
            y = read(Y, outer, real)
            part_2 = part * y
            dx_grad = read(DX_GRAD, outer, real)
            part_3 = dx_grad * y
            y_grad_grad = read(Y_GRAD_GRAD, outer, real)
            g = read(G, outer, real)
            part_4 = -g
            part_5 = y_grad_grad * part_4
            part_6 = y_grad_grad * dx_grad
            write(Y_GRAD, outer, part_2 * dx_grad + part * part_3 + part_5 * dx_grad + part_6 * part_4)
            write(G_GRAD, outer, -(y_grad_grad * part_3 + part_6 * y))
            write(DX_GRAD_GRAD, outer, part_2 * y + part_5 * y + y_grad_grad * (part_4 * y))
        return status()

    return kernel
