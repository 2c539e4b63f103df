# Generated from arithmetic/round.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Round."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, int64, rint, select, trunc
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# whole = trunc(x)
# away = whole + (1 if x > 0 else -1) if abs(x - whole) >= 0.5 else whole
# y = round(x) if halves == "even" else away
def round_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [halves_is_even] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            whole = trunc(x)
            away = select(
                absolute(x - whole) >= real(0.5),
                whole + real(select(x > real(0.0), int64(1), int64(-1))),
                whole,
            )
            write(Y, outer, rint(x) if halves_is_even else away)
        return status()

    return kernel
