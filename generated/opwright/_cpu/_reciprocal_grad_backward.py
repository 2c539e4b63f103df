# Generated from arithmetic/reciprocal_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReciprocalGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y
# the gradient of g
def reciprocal_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX_GRAD, Y, G, Y_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            dx_grad = read(DX_GRAD, outer, real)
            y = read(Y, outer, real)
            part = dx_grad * y
            g = read(G, outer, real)
            part_2 = -g
            write(Y_GRAD, outer, part * part_2 + dx_grad * (part_2 * y))
            write(G_GRAD, outer, -(part * y))
        return status()

    return kernel
