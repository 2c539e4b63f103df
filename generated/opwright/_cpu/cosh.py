# Generated from arithmetic/cosh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Cosh."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# half = exp(abs(x) / 2)
# y = half / 2 * half + 0.5 / half / half
def cosh_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            half = exp(absolute(x) / real(2.0))
            write(Y, outer, half / real(2.0) * half + real(0.5) / half / half)
        return status()

    return kernel
