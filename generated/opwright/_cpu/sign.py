# Generated from arithmetic/sign.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Sign."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select, trunc
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = 1 if x > 0 else -1 if x < 0 else trunc(x)
def sign_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T, T_int64] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(
                Y,
                outer,
                select(x > T(0), T_int64(1), select(x < T(0), T_int64(int64(-1)), T_int64(trunc(x)))),
            )
        return status()

    return kernel
