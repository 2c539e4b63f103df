# Generated from arithmetic/minimum_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MinimumGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# da = 0 if a > b else g / 2 if a == b else g
# db = 0 if b > a else g / 2 if a == b else g
def minimum_grad_db_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, G, DA, DB] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a = read(A, outer, real)
            b = read(B, outer, real)
            g = read(G, outer, real)
            part = select(a == b, g / real(2.0), g)
            write(DA, outer, select(a > b, real(0.0), part))
            write(DB, outer, select(b > a, real(0.0), part))
        return status()

    return kernel
