# Generated from reduction/reduce_asum.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceASumBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of x
def reduce_asum_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            y_grad = read(Y_GRAD, outer, real)
            write(X_GRAD, outer, select(x != T(0), select(x > T(0), y_grad, -y_grad), real(0.0)))
        return status()

    return kernel
