# Generated from logic/bitwise_or.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BitwiseOr."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = a | b
def bitwise_or_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, Y] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a = read(A, outer, T)
            b = read(B, outer, T)
            write(Y, outer, a | b)
        return status()

    return kernel
