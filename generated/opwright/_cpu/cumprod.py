# Generated from reduction/cum_prod.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CumProd."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, accumulate, carried, inner_steps, open_nest, operands, outer_steps, read, start_carrying, status,
    write,
)


# y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k -
#     skipped, b], 1)
def cumprod_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [lag] = variant.lags
    total_state = carried(variant, 0, T, "multiply")

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            start_carrying(total_state)
            for inner in inner_steps():
                x = read(X, inner, T)
                y = accumulate(total_state, x)
                write(Y, inner, y)
        return status()

    return kernel
