# Generated from arithmetic/rsqrt_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RsqrtGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y
# the gradient of g
# the gradient of dx_grad
def rsqrt_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G_GRAD_GRAD, Y, DX_GRAD, Y_GRAD_GRAD, G, Y_GRAD, G_GRAD, DX_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            part = g_grad_grad * real(-0.5)
            y = read(Y, outer, real)
            part_2 = part * y
            part_3 = part_2 * y
            dx_grad = read(DX_GRAD, outer, real)
            part_4 = dx_grad * y
            part_5 = part_4 * y
            y_grad_grad = read(Y_GRAD_GRAD, outer, real)
            g = read(G, outer, real)
            part_6 = real(-0.5) * g
            part_7 = y_grad_grad * part_6
            part_8 = part_6 * y
            part_9 = part_7 * y + y_grad_grad * part_8
            part_10 = y_grad_grad * dx_grad
            part_11 = y_grad_grad * part_4 + part_10 * y
            write(
                Y_GRAD,
                outer,
                part_3 * dx_grad
                + part_2 * part_4
                + part * part_5
                + part_9 * dx_grad
                + part_11 * part_6
                + part_7 * part_4
                + part_10 * part_8,
            )
            write(G_GRAD, outer, (y_grad_grad * part_5 + part_11 * y) * real(-0.5))
            write(DX_GRAD_GRAD, outer, part_3 * y + part_9 * y + y_grad_grad * (part_8 * y))
        return status()

    return kernel
