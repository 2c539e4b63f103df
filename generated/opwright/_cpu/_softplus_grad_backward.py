# Generated from activation/softplus_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftplusGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, sigmoid
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
# the gradient of x
def softplus_grad_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX_GRAD, X, G, G_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            dx_grad = read(DX_GRAD, outer, real)
            x = read(X, outer, real)
            part = sigmoid(x)
            g = read(G, outer, real)
            write(G_GRAD, outer, dx_grad * part)
            write(X_GRAD, outer, dx_grad * g * (part * (real(1.0) - part)))
        return status()

    return kernel
