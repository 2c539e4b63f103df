# Generated from indexing/one_hot.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of OneHotBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of y_grad
def one_hot_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, D_2, OFF_GRAD_GRAD, ON_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        D = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            d = read(D_2, outer, int64)
            part = (
                (select((indices < int64(0)) & (indices >= -D), indices + D, indices) if wraps else indices)
                == d
            )
            off_grad_grad = read(OFF_GRAD_GRAD, outer, real)
            on_grad_grad = read(ON_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(part, real(0.0), off_grad_grad) + select(part, on_grad_grad, real(0.0)),
            )
        return status()

    return kernel
