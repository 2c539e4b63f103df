# Generated from logic/is_inf.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of IsInf."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y = isinf(x) and (positive if x > 0 else negative)
def is_inf_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        positive = scalar(0, int64)
        negative_2 = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(
                Y,
                outer,
                uint8((absolute(x) == real(INF)) & (select(x > real(0.0), positive, negative_2) != int64(0))),
            )
        return status()

    return kernel
