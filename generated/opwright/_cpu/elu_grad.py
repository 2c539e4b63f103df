# Generated from activation/elu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of EluGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# dx = g * (y + 1) if y < 0 else g
def elu_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y, G, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y = read(Y, outer, real)
            g = read(G, outer, real)
            write(DX, outer, select(y < real(0.0), g * (y + real(1.0)), g))
        return status()

    return kernel
