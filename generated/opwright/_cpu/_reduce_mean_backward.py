# Generated from reduction/reduce_mean.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceMeanBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
def reduce_mean_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            write(X_GRAD, outer, y_grad / real(K))
        return status()

    return kernel
