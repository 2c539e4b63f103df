# Generated from activation/softsign.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftsignBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = clip(x, -1e30, 1e30)
# the gradient through t = clip(x, -1e30, 1e30)
# the gradient of x
def softsign_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = maximum(x, real(-1e+30))
            t = minimum(part, real(1e+30))
            y_grad = read(Y_GRAD, outer, real)
            part_2 = real(1.0) + absolute(t)
            part_3 = y_grad * (t / part_2) / part_2
            t_grad = y_grad / part_2 + select(t > real(0.0), -part_3, part_3)
            write(
                X_GRAD,
                outer,
                select(real(1e+30) >= part, select(x > real(-1e+30), t_grad, real(0.0)), real(0.0)),
            )
        return status()

    return kernel
