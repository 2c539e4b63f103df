# Generated from arithmetic/power.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of PowerBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, power, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# line = scale * x + shift
# the gradient through line = scale * x + shift
# the gradient of x
def power_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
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
            line_grad = (
                (y_grad if power_is_1 else real(0.0))
                + (
                    real(0.0)
                    if power_is_1
                    else y_grad
                    * select(power_2 != real(0.0), power_2 * power(line, power_2 - real(1.0)), real(0.0))
                )
            )
            write(X_GRAD, outer, select(line_grad != real(0.0), line_grad * scale, real(0.0)))
        return status()

    return kernel
