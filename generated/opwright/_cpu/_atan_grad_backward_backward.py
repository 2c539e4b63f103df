# Generated from arithmetic/atan_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AtanGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
# the gradient of x
# the gradient of dx_grad
def atan_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, X, DX_GRAD, G, G_GRAD_GRAD, G_GRAD, X_GRAD, DX_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            x = read(X, outer, real)
            part = x_grad_grad * x
            part_2 = -(part + part)
            part_3 = real(1.0) + x * x
            part_4 = part_2 / part_3
            dx_grad = read(DX_GRAD, outer, real)
            part_5 = part_4 * dx_grad
            g = read(G, outer, real)
            part_6 = g / part_3
            part_7 = dx_grad * part_6 / part_3
            part_8 = x_grad_grad * -part_7
            part_9 = (-(part_2 * part_7 / part_3) - part_5 * part_6 / part_3) * x
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part_10 = -(g_grad_grad * (dx_grad / part_3) / part_3) * x
            write(G_GRAD, outer, part_5 / part_3)
            write(X_GRAD, outer, part_8 + part_9 + part_8 + part_9 + part_10 + part_10)
            write(DX_GRAD_GRAD, outer, part_4 * part_6 + g_grad_grad / part_3)
        return status()

    return kernel
