# Generated from arithmetic/xlogy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Xlogy."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, converter, log, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = 0 if a == 0 and (b <= 0 or b == inf) else a * log(b)
def xlogy_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a = read(A, outer, real)
            b = read(B, outer, real)
            write(
                Y,
                outer,
                select((a == real(0.0)) & ((b <= real(0.0)) | (b == real(INF))), real(0.0), a * log(b)),
            )
        return status()

    return kernel
