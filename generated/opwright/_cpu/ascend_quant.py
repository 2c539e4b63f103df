# Generated from quantize/ascend_quant.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AscendQuant."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static, round_every_step
from opwright_runtime._cpu.emit.functions import ceil, converter, floor, rint
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# once = x * scale
# v = (once * scale if sqrt_mode else once) + offset
# y = round(v) if round_mode == "Round" else floor(v) if round_mode == "Floor" else ceil(v) if round_mode ==
#     "Ceil" else v
def ascend_quant_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [sqrt_mode, round_mode_is_Ceil, round_mode_is_Floor, round_mode_is_Round] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        scale = scalar(0, real)
        offset = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            once = x * scale
            v = (once * scale if sqrt_mode else once) + offset
            write(
                Y,
                outer,
                rint(v)
                if round_mode_is_Round
                else floor(v) if round_mode_is_Floor else ceil(v) if round_mode_is_Ceil else v,
            )
        return status()

    return kernel
