# Generated from indexing/one_hot.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of OneHot."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y[a, d, b] = on if (wrap(indices[a, b], D) if wraps else indices[a, b]) == d else off
def one_hot_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, D_2, ON, OFF, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        D = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            d = read(D_2, outer, int64)
            on = read(ON, outer, T)
            off = read(OFF, outer, T)
            write(
                Y,
                outer,
                select(
                    (
                        select((indices < int64(0)) & (indices >= -D), indices + D, indices)
                        if wraps
                        else indices
                    )
                    == d,
                    on,
                    off,
                ),
            )
        return status()

    return kernel
