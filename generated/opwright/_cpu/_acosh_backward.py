# Generated from arithmetic/acosh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AcoshBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import NAN, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# over = x - 1 if x >= 1 else nan
# the gradient through over = x - 1 if x >= 1 else nan
# the gradient of x
def acosh_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x >= real(1.0)
            over = select(part, x - real(1.0), real(NAN))
            part_2 = x > real(1000000000.0)
            y_grad = read(Y_GRAD, outer, real)
            part_3 = over + real(2.0)
            part_4 = sqrt(over * part_3)
            part_5 = y_grad / (real(1.0) + (over + part_4))
            part_6 = real(0.5) * part_5 / part_4
            over_grad = select(part_2, real(0.0), part_5 + part_6 * part_3 + part_6 * over)
            write(
                X_GRAD,
                outer,
                select(part_2, y_grad / x, real(0.0))
                + select(over_grad != real(0.0), select(part, over_grad, real(0.0)), real(0.0)),
            )
        return status()

    return kernel
