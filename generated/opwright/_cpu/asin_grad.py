# Generated from arithmetic/asin_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AsinGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# dx = g * rsqrt((1 - x) * (1 + x))
def asin_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, X, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            g = read(G, outer, real)
            x = read(X, outer, real)
            write(DX, outer, g * rsqrt((real(1.0) - x) * (real(1.0) + x)))
        return status()

    return kernel
