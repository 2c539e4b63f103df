# Generated from add.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Add."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = total + share
def add_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL, SHARE, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, real)
            share = read(SHARE, outer, real)
            write(Y, outer, total + share)
        return status()

    return kernel
