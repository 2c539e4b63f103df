# Generated from logic/bit_shift.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BitShift."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select, shift_left, shift_right
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = x << count if direction == "LEFT" else x >> count
def bit_shift_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [direction_is_LEFT] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, COUNT: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        count = T(read(COUNT, outer))
        count_as_int64 = int64(count)
        part = T(
            select((count_as_int64 >= int64(0)) & (count_as_int64 < int64(127)), count_as_int64, int64(127)),
        )
        write(Y, outer, shift_left(x, part) if direction_is_LEFT else shift_right(x, part))

    return kernel
