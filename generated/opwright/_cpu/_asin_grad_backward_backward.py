# Generated from arithmetic/asin_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AsinGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
# the gradient of x
# the gradient of dx_grad
def asin_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, X, DX_GRAD, G, G_GRAD_GRAD, G_GRAD, X_GRAD, DX_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            part = -x_grad_grad
            x = read(X, outer, real)
            part_2 = real(1.0) + x
            part_3 = real(1.0) - x
            part_4 = part * part_2 + x_grad_grad * part_3
            part_5 = part_3 * part_2
            part_6 = part_4 / part_5
            part_7 = rsqrt(part_5)
            part_8 = part_6 * part_7 * real(-0.5)
            dx_grad = read(DX_GRAD, outer, real)
            g = read(G, outer, real)
            part_9 = real(-0.5) * (dx_grad * g)
            part_10 = part_9 * part_7 / part_5
            part_11 = -(part_4 * part_10 / part_5) + real(-0.5) * (part_6 * part_9) * part_7 / part_5
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part_12 = real(-0.5) * (g_grad_grad * dx_grad) * part_7 / part_5
            write(G_GRAD, outer, part_8 * dx_grad)
            write(
                X_GRAD,
                outer,
                part * part_10
                + part_11 * part_3
                - (x_grad_grad * part_10 + part_11 * part_2)
                - part_12 * part_2
                + part_12 * part_3,
            )
            write(DX_GRAD_GRAD, outer, part_8 * g + g_grad_grad * part_7)
        return status()

    return kernel
