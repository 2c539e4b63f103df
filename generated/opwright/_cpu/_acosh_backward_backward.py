# Generated from arithmetic/acosh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AcoshBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import NAN, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# over = x - 1 if x >= 1 else nan
# the gradient through over = x - 1 if x >= 1 else nan
# the gradient through the gradient through over = x - 1 if x >= 1 else nan
# the gradient of x
# the gradient of y_grad
def acosh_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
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
            part_5 = real(1.0) + (over + part_4)
            part_6 = y_grad / part_5
            part_7 = real(0.5) * part_6 / part_4
            over_grad = select(part_2, real(0.0), part_6 + part_7 * part_3 + part_7 * over)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            over_grad_grad = select(over_grad != real(0.0), select(part, x_grad_grad, real(0.0)), real(0.0))
            part_8 = over_grad_grad != real(0.0)
            part_9 = over_grad_grad * part_3 + over_grad_grad * over
            part_10 = over_grad_grad + part_9 / part_4 * real(0.5)
            part_11 = part_10 * part_6 / part_5
            part_12 = over_grad_grad * part_7
            part_13 = real(0.5) * (-(part_9 * part_7 / part_4) - part_11) / part_4
            over_grad_2 = select(
                part_8,
                select(part_2, real(0.0), -part_11 + (part_12 + part_13 * over) + part_12 + part_13 * part_3),
                real(0.0),
            )
            write(
                X_GRAD,
                outer,
                select(part_2, -(x_grad_grad * (y_grad / x) / x), real(0.0))
                + select(over_grad_2 != real(0.0), select(part, over_grad_2, real(0.0)), real(0.0)),
            )
            write(
                Y_GRAD_GRAD,
                outer,
                select(part_2, x_grad_grad / x, real(0.0))
                + select(part_8, select(part_2, real(0.0), part_10 / part_5), real(0.0)),
            )
        return status()

    return kernel
