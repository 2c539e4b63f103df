# Generated from arithmetic/div_no_nan.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DivNoNan."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = 0 if b == 0 else a / b
def div_no_nan_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B, A, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b = read(B, outer, real)
            a = read(A, outer, real)
            write(Y, outer, select(b == real(0.0), real(0.0), a / b))
        return status()

    return kernel
