# Generated from indexing/trilu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of TriluBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of y_grad
def trilu_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [N, M, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, position] = map(converter, variant.types)
    [upper] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        diagonal = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            n = read(N, outer, int64)
            m = read(M, outer, int64)
            part = position(n) - position(m)
            diagonal_as_position = position(diagonal)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(
                    (int64(part >= diagonal_as_position) if upper else int64(part <= diagonal_as_position))
                    != int64(0),
                    x_grad_grad,
                    real(0.0),
                ),
            )
        return status()

    return kernel
