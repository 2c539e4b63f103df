# Generated from arithmetic/exp.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ExpBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
# the gradient of y_grad
def exp_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD, X, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [gain_is_1_and_offset_is_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        gain = scalar(0, real)
        offset = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            part = (
                (x_grad_grad if gain_is_1_and_offset_is_0 else real(0.0))
                + (real(0.0) if gain_is_1_and_offset_is_0 else x_grad_grad * gain)
            )
            part_2 = part != real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            part_3 = y_grad != real(0.0)
            part_4 = part * y_grad
            x = read(X, outer, real)
            part_5 = exp(x if gain_is_1_and_offset_is_0 else gain * x + offset)
            part_6 = select(part_4 != real(0.0), part_4 * part_5, real(0.0))
            write(
                X_GRAD,
                outer,
                select(
                    part_2,
                    select(
                        part_3,
                        (part_6 if gain_is_1_and_offset_is_0 else real(0.0))
                        + (real(0.0) if gain_is_1_and_offset_is_0 else part_6 * gain),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
            write(Y_GRAD_GRAD, outer, select(part_2, select(part_3, part * part_5, real(0.0)), real(0.0)))
        return status()

    return kernel
