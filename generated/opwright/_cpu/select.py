# Generated from logic/select.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Select."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = a if condition else b
def select_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CONDITION, A, B, Y] = operands(variant)
    [real, C, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            condition = read(CONDITION, outer, C)
            a = read(A, outer, T)
            b = read(B, outer, T)
            write(Y, outer, select(condition != C(0), a, b))
        return status()

    return kernel
