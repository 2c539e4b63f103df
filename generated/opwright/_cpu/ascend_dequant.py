# Generated from quantize/ascend_dequant.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AscendDequant."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# once[b, k] = x[b, k] * scale[k]
# v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# y[b, k] = max(v[b, k], 0) if relu_flag else v[b, k]
def ascend_dequant_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SCALE, Y] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [sqrt_mode, relu_flag] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, int32)
            scale = read(SCALE, outer, real)
            once = real(x) * scale
            v = once * scale if sqrt_mode else once
            write(Y, outer, maximum(v, real(0.0)) if relu_flag else v)
        return status()

    return kernel
