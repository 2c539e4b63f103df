# Generated from pooling/max_unpool.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MaxUnpoolBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of y_grad
def max_unpool_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TAPS, I_2, J_2, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        I = scalar(0, int64)
        J = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            taps = read(TAPS, outer, int64)
            i = read(I_2, outer, int64)
            j = read(J_2, outer, int64)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(checked(0, outer, taps, I * J) == i * J + j, x_grad_grad, real(0.0)),
            )
        return status()

    return kernel
