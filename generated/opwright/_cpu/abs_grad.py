# Generated from arithmetic/abs_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AbsGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# dx = g if x > 0 else -g if x < 0 else 0
def abs_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            g = read(G, outer, real)
            write(DX, outer, select(x > real(0.0), g, select(x < real(0.0), -g, real(0.0))))
        return status()

    return kernel
