# Generated from arithmetic/exp.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Exp."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = exp(x if gain == 1 and offset == 0 else gain * x + offset)
def exp_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [gain_is_1_and_offset_is_0] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand, gain: ThreadTile, offset: ThreadTile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, exp(x if gain_is_1_and_offset_is_0 else gain * x + offset))

    return kernel
