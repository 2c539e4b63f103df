# Generated from logic/bitwise_not.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BitwiseNot."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = ~x
def bitwise_not_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(Y, outer, x ^ T(int64(-1)))
        return status()

    return kernel
