# Generated from activation/hard_swish_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardSwishGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# dx = 0 if x < -3 else g if x > 3 else g * ((x + 1.5) / 3)
def hard_swish_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            g = read(G, outer, real)
            write(
                DX,
                outer,
                select(
                    x < real(-3.0), real(0.0), select(x > real(3.0), g, g * ((x + real(1.5)) / real(3.0))),
                ),
            )
        return status()

    return kernel
