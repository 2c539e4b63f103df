# Generated from activation/hard_swish_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardSwishGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
# the gradient of x
def hard_swish_grad_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, DX_GRAD, G, G_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x < real(-3.0)
            part_2 = x > real(3.0)
            dx_grad = read(DX_GRAD, outer, real)
            g = read(G, outer, real)
            write(
                G_GRAD,
                outer,
                select(
                    part,
                    real(0.0),
                    select(part_2, dx_grad, real(0.0))
                    + select(part_2, real(0.0), dx_grad * ((x + real(1.5)) / real(3.0))),
                ),
            )
            write(X_GRAD, outer, select(part, real(0.0), select(part_2, real(0.0), dx_grad * g / real(3.0))))
        return status()

    return kernel
