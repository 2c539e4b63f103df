# Generated from arithmetic/atan.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Atan."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import atan, converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = atan(x)
def atan_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y, outer, atan(x))
        return status()

    return kernel
