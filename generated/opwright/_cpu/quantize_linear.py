# Generated from quantize/quantize_linear.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of QuantizeLinear."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static, round_every_step
from opwright_runtime._cpu.emit.functions import converter, rint
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[b, k] = round(x[b, k] / scale[k]) + zero_point[k]
def quantize_linear_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SCALE, ZERO_POINT, Y] = operands(variant)
    [real, T, S, Q] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            scale = read(SCALE, outer, S)
            zero_point = read(ZERO_POINT, outer, Q)
            write(Y, outer, rint(real(x) / real(scale)) + real(zero_point))
        return status()

    return kernel
