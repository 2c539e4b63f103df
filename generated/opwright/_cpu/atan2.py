# Generated from arithmetic/atan2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Atan2."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import atan2, converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = atan2(a, b)
def atan2_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a = read(A, outer, real)
            b = read(B, outer, real)
            write(Y, outer, atan2(a, b))
        return status()

    return kernel
