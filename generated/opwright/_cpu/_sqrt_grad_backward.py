# Generated from arithmetic/sqrt_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SqrtGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y
# the gradient of g
def sqrt_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX_GRAD, G, Y, Y_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            dx_grad = read(DX_GRAD, outer, real)
            g = read(G, outer, real)
            y = read(Y, outer, real)
            write(Y_GRAD, outer, -(dx_grad * (real(0.5) * g / y) / y))
            write(G_GRAD, outer, dx_grad / y * real(0.5))
        return status()

    return kernel
