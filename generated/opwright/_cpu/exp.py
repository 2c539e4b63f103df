# Generated from arithmetic/exp.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Exp."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y = exp(x if gain == 1 and offset == 0 else gain * x + offset)
def exp_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [gain_is_1_and_offset_is_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        gain = scalar(0, real)
        offset = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y, outer, exp(x if gain_is_1_and_offset_is_0 else gain * x + offset))
        return status()

    return kernel
