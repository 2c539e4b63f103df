# Generated from arithmetic/cosh.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CoshBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# half = exp(abs(x) / 2)
# the gradient through half = exp(abs(x) / 2)
# the gradient of x
def cosh_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            half = exp(absolute(x) / real(2.0))
            y_grad = read(Y_GRAD, outer, real)
            part = real(0.5) / half
            half_grad = (
                y_grad * half / real(2.0)
                + y_grad * (half / real(2.0))
                - y_grad / half * part / half
                - y_grad * (part / half) / half
            )
            part_2 = select(half_grad != real(0.0), half_grad * half, real(0.0)) / real(2.0)
            write(X_GRAD, outer, select(x > real(0.0), part_2, -part_2))
        return status()

    return kernel
