# Generated from arithmetic/asinh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AsinhBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# a = abs(x)
# the gradient through size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a *
#     a)))
# the gradient through a = abs(x)
# the gradient of x
def asinh_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            a = absolute(x)
            part = x == real(0.0)
            part_2 = x < real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            size_grad = select(
                part, real(0.0), select(part_2, -y_grad, real(0.0)) + select(part_2, real(0.0), y_grad),
            )
            part_3 = a > real(1000000000.0)
            part_4 = a * a
            part_5 = real(1.0) + part_4
            part_6 = sqrt(part_5)
            part_7 = real(1.0) + part_6
            part_8 = part_4 / part_7
            part_9 = size_grad / (real(1.0) + (a + part_8))
            part_10 = select(part_3, real(0.0), part_9 / part_7 * a)
            part_11 = select(
                part_3,
                real(0.0),
                select(part_5 != real(0.0), real(0.5) * -(part_9 * part_8 / part_7) / part_6 * a, real(0.0)),
            )
            a_grad = select(
                size_grad != real(0.0),
                select(part_3, size_grad / a, real(0.0))
                + select(part_3, real(0.0), part_9)
                + part_10
                + part_10
                + part_11
                + part_11,
                real(0.0),
            )
            write(
                X_GRAD,
                outer,
                select(part, y_grad, real(0.0))
                + select(a_grad != real(0.0), select(x > real(0.0), a_grad, -a_grad), real(0.0)),
            )
        return status()

    return kernel
