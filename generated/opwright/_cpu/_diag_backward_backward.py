# Generated from pad/diag.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DiagBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y_grad
def diag_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S, R, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, position] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s = read(S, outer, int64)
            r = read(R, outer, int64)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, select(position(s) == position(r), x_grad_grad, real(0.0)))
        return status()

    return kernel
