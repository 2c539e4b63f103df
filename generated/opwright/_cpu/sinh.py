# Generated from arithmetic/sinh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Sinh."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp, expm1, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# half = exp(abs(x) / 2)
# size = -expm1(-2 * abs(x)) * (half / 2) * half
# y = x if x == 0 else -size if x < 0 else size
def sinh_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = absolute(x)
            half = exp(part / real(2.0))
            size = -expm1(real(-2.0) * part) * (half / real(2.0)) * half
            write(Y, outer, select(x == real(0.0), x, select(x < real(0.0), -size, size)))
        return status()

    return kernel
