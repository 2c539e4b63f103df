# Generated from quantize/dequantize_linear.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DequantizeLinear."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[b, k] = (float(x[b, k]) - zero_point[k]) * scale[k]
def dequantize_linear_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, ZERO_POINT, SCALE, Y] = operands(variant)
    [real, Q] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, Q)
            zero_point = read(ZERO_POINT, outer, Q)
            scale = read(SCALE, outer, real)
            write(Y, outer, (real(x) - real(zero_point)) * scale)
        return status()

    return kernel
