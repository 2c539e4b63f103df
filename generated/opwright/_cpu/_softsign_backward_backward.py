# Generated from activation/softsign.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftsignBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = clip(x, -1e30, 1e30)
# the gradient through the gradient through t = clip(x, -1e30, 1e30)
# the gradient through t = clip(x, -1e30, 1e30)
# the gradient of x
# the gradient of y_grad
def softsign_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_GRAD_GRAD, Y_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = maximum(x, real(-1e+30))
            t = minimum(part, real(1e+30))
            part_2 = real(1e+30) >= part
            part_3 = x > real(-1e+30)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            t_grad_grad = select(part_2, select(part_3, x_grad_grad, real(0.0)), real(0.0))
            part_4 = t_grad_grad != real(0.0)
            part_5 = t > real(0.0)
            part_6 = select(part_5, real(0.0), t_grad_grad) + select(part_5, -t_grad_grad, real(0.0))
            part_7 = part_6 != real(0.0)
            part_8 = real(1.0) + absolute(t)
            part_9 = part_6 / part_8
            y_grad = read(Y_GRAD, outer, real)
            part_10 = part_9 * y_grad
            part_11 = t / part_8
            part_12 = (
                -(t_grad_grad * (y_grad / part_8) / part_8)
                + select(part_7, -(part_6 * (y_grad * part_11 / part_8) / part_8), real(0.0))
                + select(part_7, -(part_10 * part_11 / part_8), real(0.0))
            )
            t_grad = select(
                part_4,
                select(part_7, part_10 / part_8, real(0.0)) + select(part_5, part_12, -part_12),
                real(0.0),
            )
            write(
                X_GRAD,
                outer,
                select(
                    t_grad != real(0.0),
                    select(part_2, select(part_3, t_grad, real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
            write(
                Y_GRAD_GRAD,
                outer,
                select(part_4, t_grad_grad / part_8 + select(part_7, part_9 * part_11, real(0.0)), real(0.0)),
            )
        return status()

    return kernel
