# Generated from arithmetic/abs_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AbsGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
def abs_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, DX_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x > real(0.0)
            dx_grad = read(DX_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                select(part, dx_grad, real(0.0))
                + select(part, real(0.0), select(x < real(0.0), -dx_grad, real(0.0))),
            )
        return status()

    return kernel
