# Generated from quantize/ascend_quant.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AscendQuant."""

from typing import Any

from opwright_runtime._cuda.emit.functions import ceil, converter, floor, rint
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# once = x * scale
# v = (once * scale if sqrt_mode else once) + offset
# y = round(v) if round_mode == "Round" else floor(v) if round_mode == "Floor" else ceil(v) if round_mode ==
#     "Ceil" else v
def ascend_quant_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [sqrt_mode, round_mode_is_Ceil, round_mode_is_Floor, round_mode_is_Round] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand, scale: ThreadTile, offset: ThreadTile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        once = x * scale
        v = (once * scale if sqrt_mode else once) + offset
        write(
            Y,
            outer,
            rint(v)
            if round_mode_is_Round
            else floor(v) if round_mode_is_Floor else ceil(v) if round_mode_is_Ceil else v,
        )

    return kernel
