# Generated from activation/mish.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Mish."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, maximum, minimum
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# e = exp(min(x, 20))
# n = e * (e + 2)
# y = max(x, -1000) * (n / (n + 2))
def mish_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            e = exp(minimum(x, real(20.0)))
            n = e * (e + real(2.0))
            write(Y, outer, maximum(x, real(-1000.0)) * (n / (n + real(2.0))))
        return status()

    return kernel
