# Generated from activation/elu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of EluGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
# the gradient of y
def elu_grad_backward_y_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y, DX_GRAD, G, G_GRAD, Y_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y = read(Y, outer, real)
            part = y < real(0.0)
            dx_grad = read(DX_GRAD, outer, real)
            g = read(G, outer, real)
            write(
                G_GRAD,
                outer,
                select(part, dx_grad * (y + real(1.0)), real(0.0)) + select(part, real(0.0), dx_grad),
            )
            write(Y_GRAD, outer, select(part, dx_grad * g, real(0.0)))
        return status()

    return kernel
