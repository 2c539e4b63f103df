# Generated from arithmetic/atan_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AtanGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
# the gradient of x
def atan_grad_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX_GRAD, X, G, G_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            dx_grad = read(DX_GRAD, outer, real)
            x = read(X, outer, real)
            part = real(1.0) + x * x
            g = read(G, outer, real)
            part_2 = -(dx_grad * (g / part) / part) * x
            write(G_GRAD, outer, dx_grad / part)
            write(X_GRAD, outer, part_2 + part_2)
        return status()

    return kernel
