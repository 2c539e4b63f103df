# Generated from activation/hard_swish.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardSwish."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = max(x, -3)
# y = t * (min(t + 3, 6) * (1 / 6))
def hard_swish_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            t = maximum(x, real(-3.0))
            write(Y, outer, t * (minimum(t + real(3.0), real(6.0)) * (real(1.0) / real(6.0))))
        return status()

    return kernel
