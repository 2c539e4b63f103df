# Generated from detection/prior_box.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of PriorBox."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y[o, r, h, w, b, k] = (clip(corner[h, w, b, k], 0, 1) if clipped else corner[h, w, b, k]) if r == 0 else
#     spread[k]
def prior_box_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R, K, W, H, REACH, SPREAD, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [clipped] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        offset = scalar(0, real)
        across = scalar(1, real)
        down = scalar(2, real)
        for outer in outer_steps(lo, hi):
            r = read(R, outer, int64)
            k = read(K, outer, int64)
            w = read(W, outer, int64)
            h = read(H, outer, int64)
            reach = read(REACH, outer, real)
            corner = (
                select(
                    (k == int64(0)) | (k == int64(2)), (real(w) + offset) * across, (real(h) + offset) * down,
                )
                + reach
            )
            spread = read(SPREAD, outer, real)
            write(
                Y,
                outer,
                select(
                    r == int64(0),
                    minimum(maximum(corner, real(0.0)), real(1.0)) if clipped else corner,
                    spread,
                ),
            )
        return status()

    return kernel
