# Generated from arithmetic/erfc.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ErfcBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of x
# the gradient of y_grad
def erfc_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD, X, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            part = x_grad_grad * (real(-1.1283791670955126) * y_grad)
            x = read(X, outer, real)
            part_2 = exp(-(x * x))
            write(X_GRAD, outer, -select(part != real(0.0), part * part_2, real(0.0)) * (real(2.0) * x))
            write(Y_GRAD_GRAD, outer, x_grad_grad * part_2 * real(-1.1283791670955126))
        return status()

    return kernel
