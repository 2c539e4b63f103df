# Generated from pad/diag.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Diag."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[s, r] = x[s] if s == r else 0
def diag_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S, R, X, Y] = operands(variant)
    [real, position, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s = read(S, outer, int64)
            r = read(R, outer, int64)
            x = read(X, outer, T)
            write(Y, outer, select(position(s) == position(r), x, T(0)))
        return status()

    return kernel
