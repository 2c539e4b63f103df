# Generated from quantize/ascend_dequant.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AscendDequant."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# once[b, k] = x[b, k] * scale[k]
# v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# y[b, k] = max(v[b, k], 0) if relu_flag else v[b, k]
def ascend_dequant_y_nest(variant: GridVariant) -> Any:
    [real, int32] = map(converter, variant.types)
    [sqrt_mode, relu_flag] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, SCALE: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = int32(read(X, outer))
        scale = real(read(SCALE, outer))
        once = real(x) * scale
        v = once * scale if sqrt_mode else once
        write(Y, outer, maximum(v, real(0.0)) if relu_flag else v)

    return kernel
