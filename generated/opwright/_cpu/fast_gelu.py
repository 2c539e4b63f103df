# Generated from activation/fast_gelu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FastGelu."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, sigmoid
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = max(x, -500)
# y = t * sigmoid(1.702 * t)
def fast_gelu_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            t = maximum(x, real(-500.0))
            write(Y, outer, t * sigmoid(real(1.702) * t))
        return status()

    return kernel
