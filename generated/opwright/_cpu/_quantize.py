# Generated from quantize.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Quantize."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static, round_every_step
from opwright_runtime._cpu.emit.functions import converter, rint, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = (0 if isnan(x) else round(x / scale)) + zero_point
def quantize_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SCALE, ZERO_POINT, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            scale = read(SCALE, outer, real)
            zero_point = read(ZERO_POINT, outer, real)
            write(Y, outer, select(x != x, real(0.0), rint(x / scale)) + zero_point)
        return status()

    return kernel
