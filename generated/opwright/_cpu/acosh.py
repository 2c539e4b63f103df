# Generated from arithmetic/acosh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Acosh."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import NAN, converter, log, log1p, select, sqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# over = x - 1 if x >= 1 else nan
# y = log(x) + 0.6931471805599453 if x > 1e9 else log1p(over + sqrt(over * (over + 2)))
def acosh_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            over = select(x >= real(1.0), x - real(1.0), real(NAN))
            write(
                Y,
                outer,
                select(
                    x > real(1000000000.0),
                    log(x) + real(0.6931471805599453),
                    log1p(over + sqrt(over * (over + real(2.0)))),
                ),
            )
        return status()

    return kernel
