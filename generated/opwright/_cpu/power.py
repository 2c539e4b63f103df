# Generated from arithmetic/power.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Power."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, power
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# line = scale * x + shift
# y = line if power == 1 else pow(line, power)
def power_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [power_is_1] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        scale = scalar(0, real)
        shift = scalar(1, real)
        power_2 = scalar(2, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            line = scale * x + shift
            write(Y, outer, line if power_is_1 else power(line, power_2))
        return status()

    return kernel
