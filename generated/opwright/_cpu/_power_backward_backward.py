# Generated from arithmetic/power.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of PowerBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, power, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# line = scale * x + shift
# the gradient through line = scale * x + shift
# the gradient through the gradient through line = scale * x + shift
# the gradient of x
# the gradient of y_grad
def power_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [power_is_1] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        scale = scalar(0, real)
        shift = scalar(1, real)
        power_2 = scalar(2, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            line = scale * x + shift
            y_grad = read(Y_GRAD, outer, real)
            part = power_2 != real(0.0)
            part_2 = power_2 - real(1.0)
            part_3 = select(part, power_2 * power(line, part_2), real(0.0))
            line_grad = (y_grad if power_is_1 else real(0.0)) + (real(0.0) if power_is_1 else y_grad * part_3)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            line_grad_grad = select(line_grad != real(0.0), x_grad_grad * scale, real(0.0))
            part_4 = line_grad_grad != real(0.0)
            line_grad_2 = select(
                part_4,
                real(0.0)
                if power_is_1
                else select(
                    part,
                    line_grad_grad
                    * y_grad
                    * power_2
                    * select(part_2 != real(0.0), part_2 * power(line, part_2 - real(1.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            write(X_GRAD, outer, select(line_grad_2 != real(0.0), line_grad_2 * scale, real(0.0)))
            write(
                Y_GRAD_GRAD,
                outer,
                select(
                    part_4,
                    (line_grad_grad if power_is_1 else real(0.0))
                    + (real(0.0) if power_is_1 else line_grad_grad * part_3),
                    real(0.0),
                ),
            )
        return status()

    return kernel
