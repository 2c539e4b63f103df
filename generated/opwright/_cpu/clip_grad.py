# Generated from arithmetic/clip_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ClipGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# is_raised = has_low and x < low
# is_lowered = has_high and (low if is_raised else x) > high
# dx = 0 if is_raised or is_lowered else g
# dlow = g if is_raised and not is_lowered else 0
# dhigh = g if is_lowered else 0
def clip_grad_dhigh_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOW, HIGH, G, DX, DLOW, DHIGH] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        has_low = scalar(0, int64)
        has_high = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            low = read(LOW, outer, real)
            is_raised = select(has_low != int64(0), int64(x < low), has_low)
            part = is_raised != int64(0)
            high = read(HIGH, outer, real)
            is_lowered = select(has_high != int64(0), int64(select(part, low, x) > high), has_high)
            part_2 = is_lowered != int64(0)
            g = read(G, outer, real)
            write(DX, outer, select(part | part_2, real(0.0), g))
            write(DLOW, outer, select(part & logical_not(part_2), g, real(0.0)))
            write(DHIGH, outer, select(part_2, g, real(0.0)))
        return status()

    return kernel
