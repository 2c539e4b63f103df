# Generated from activation/mish.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MishBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# e = exp(min(x, 20))
# n = e * (e + 2)
# the gradient through n = e * (e + 2)
# the gradient through e = exp(min(x, 20))
# the gradient through the gradient through e = exp(min(x, 20))
# the gradient through the gradient through n = e * (e + 2)
# the gradient of x
# the gradient of y_grad
def mish_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            e = exp(minimum(x, real(20.0)))
            part = e + real(2.0)
            n = e * part
            y_grad = read(Y_GRAD, outer, real)
            part_2 = maximum(x, real(-1000.0))
            part_3 = y_grad * part_2
            part_4 = n + real(2.0)
            part_5 = part_3 / part_4
            part_6 = n / part_4
            part_7 = part_3 * part_6 / part_4
            n_grad = part_5 - part_7
            e_grad = n_grad * part + n_grad * e
            part_8 = real(20.0) >= x
            part_9 = e_grad != real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            e_grad_grad = select(part_8, select(part_9, x_grad_grad * e, real(0.0)), real(0.0))
            part_10 = e_grad_grad != real(0.0)
            n_grad_grad = select(part_10, e_grad_grad * part + e_grad_grad * e, real(0.0))
            part_11 = x > real(-1000.0)
            part_12 = x_grad_grad * y_grad
            part_13 = n_grad_grad != real(0.0)
            part_14 = -n_grad_grad
            part_15 = part_14 / part_4
            part_16 = part_15 * part_3
            n_grad_2 = (
                select(part_11, part_12 / part_4, real(0.0))
                + select(part_11, -(part_12 * part_6 / part_4), real(0.0))
                + select(part_13, part_16 / part_4, real(0.0))
                + select(
                    part_13,
                    -(n_grad_grad * part_5 / part_4) - part_14 * part_7 / part_4 - part_16 * part_6 / part_4,
                    real(0.0),
                )
            )
            part_17 = select(part_10, e_grad_grad * n_grad, real(0.0))
            part_18 = n_grad_2 != real(0.0)
            e_grad_2 = (
                part_17
                + part_17
                + select(part_18, n_grad_2 * part, real(0.0))
                + select(part_18, n_grad_2 * e, real(0.0))
            )
            part_19 = x_grad_grad * e_grad
            part_20 = n_grad_grad / part_4 + part_15 * part_6
            part_21 = e_grad_2 != real(0.0)
            write(
                X_GRAD,
                outer,
                select(
                    part_8,
                    select(
                        part_9,
                        select(part_8, select(part_19 != real(0.0), part_19 * e, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_13, select(part_11, part_20 * y_grad, real(0.0)), real(0.0))
                + select(
                    part_21, select(part_8, select(part_21, e_grad_2 * e, real(0.0)), real(0.0)), real(0.0),
                ),
            )
            write(
                Y_GRAD_GRAD,
                outer,
                select(part_11, x_grad_grad * part_6, real(0.0))
                + select(part_13, part_20 * part_2, real(0.0)),
            )
        return status()

    return kernel
