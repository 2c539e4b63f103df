# Generated from activation/selu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Selu."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, expm1, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y = scale * (x if x > 0 else alpha * expm1(x))
def selu_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        scale = scalar(0, real)
        alpha = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y, outer, scale * select(x > real(0.0), x, alpha * expm1(x)))
        return status()

    return kernel
