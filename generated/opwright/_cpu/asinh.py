# Generated from arithmetic/asinh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Asinh."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, log, log1p, select, sqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# a = abs(x)
# size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a * a)))
# y = x if x == 0 else -size if x < 0 else size
def asinh_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            a = absolute(x)
            part = a * a
            size = select(
                a > real(1000000000.0),
                log(a) + real(0.6931471805599453),
                log1p(a + part / (real(1.0) + sqrt(real(1.0) + part))),
            )
            write(Y, outer, select(x == real(0.0), x, select(x < real(0.0), -size, size)))
        return status()

    return kernel
