# Generated from activation/mish.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MishBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# e = exp(min(x, 20))
# n = e * (e + 2)
# the gradient through n = e * (e + 2)
# the gradient through e = exp(min(x, 20))
# the gradient of x
def mish_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            e = exp(minimum(x, real(20.0)))
            part = e + real(2.0)
            n = e * part
            y_grad = read(Y_GRAD, outer, real)
            part_2 = y_grad * maximum(x, real(-1000.0))
            part_3 = n + real(2.0)
            part_4 = n / part_3
            n_grad = part_2 / part_3 - part_2 * part_4 / part_3
            e_grad = n_grad * part + n_grad * e
            write(
                X_GRAD,
                outer,
                select(x > real(-1000.0), y_grad * part_4, real(0.0))
                + select(real(20.0) >= x, select(e_grad != real(0.0), e_grad * e, real(0.0)), real(0.0)),
            )
        return status()

    return kernel
