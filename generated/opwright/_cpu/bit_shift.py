# Generated from logic/bit_shift.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BitShift."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select, shift_left, shift_right
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = x << count if direction == "LEFT" else x >> count
def bit_shift_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, COUNT, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [direction_is_LEFT] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            count = read(COUNT, outer, T)
            count_as_int64 = int64(count)
            part = T(
                select(
                    (count_as_int64 >= int64(0)) & (count_as_int64 < int64(127)), count_as_int64, int64(127),
                ),
            )
            write(Y, outer, shift_left(x, part) if direction_is_LEFT else shift_right(x, part))
        return status()

    return kernel
