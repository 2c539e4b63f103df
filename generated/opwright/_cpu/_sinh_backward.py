# Generated from arithmetic/sinh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SinhBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp, expm1, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# half = exp(abs(x) / 2)
# the gradient through size = -expm1(-2 * abs(x)) * (half / 2) * half
# the gradient through half = exp(abs(x) / 2)
# the gradient of x
def sinh_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = absolute(x)
            half = exp(part / real(2.0))
            part_2 = x == real(0.0)
            part_3 = x < real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            size_grad = select(
                part_2, real(0.0), select(part_3, -y_grad, real(0.0)) + select(part_3, real(0.0), y_grad),
            )
            part_4 = size_grad != real(0.0)
            part_5 = size_grad * half
            part_6 = real(-2.0) * part
            part_7 = -expm1(part_6)
            part_8 = half / real(2.0)
            half_grad = select(part_4, part_5 * part_7 / real(2.0) + size_grad * (part_7 * part_8), real(0.0))
            part_9 = x > real(0.0)
            part_10 = -(part_5 * part_8) * exp(part_6) * real(-2.0)
            part_11 = half_grad != real(0.0)
            part_12 = select(part_11, half_grad * half, real(0.0)) / real(2.0)
            write(
                X_GRAD,
                outer,
                select(part_2, y_grad, real(0.0))
                + select(part_4, select(part_9, part_10, -part_10), real(0.0))
                + select(part_11, select(part_9, part_12, -part_12), real(0.0)),
            )
        return status()

    return kernel
