# Generated from activation/leaky_relu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LeakyRelu."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y = x if x > 0 else negative_slope * x
def leaky_relu_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        negative_slope = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y, outer, select(x > real(0.0), x, negative_slope * x))
        return status()

    return kernel
