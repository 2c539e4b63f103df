# Generated from shape/range.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Range."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[n] = start + n * delta
def range_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [START_2, N, DELTA, Y] = operands(variant)
    [real, T, T_int64] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            start_2 = read(START_2, outer, T)
            n = read(N, outer, int64)
            delta = read(DELTA, outer, T)
            write(Y, outer, T_int64(start_2) + T_int64(n) * T_int64(delta))
        return status()

    return kernel
