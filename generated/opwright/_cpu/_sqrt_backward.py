# Generated from arithmetic/sqrt.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SqrtBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, sqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of x
def sqrt_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            x = read(X, outer, real)
            write(X_GRAD, outer, real(0.5) * y_grad / sqrt(x))
        return status()

    return kernel
