# Generated from activation/softsign.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Softsign."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, maximum, minimum
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = clip(x, -1e30, 1e30)
# y = t / (1 + abs(t))
def softsign_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            t = minimum(maximum(x, real(-1e+30)), real(1e+30))
            write(Y, outer, t / (real(1.0) + absolute(t)))
        return status()

    return kernel
