# Generated from arithmetic/square.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SquareBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of x
# the gradient of y_grad
def square_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD, X, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            part = x_grad_grad * y_grad
            x = read(X, outer, T)
            part_2 = x_grad_grad * real(x)
            write(X_GRAD, outer, part + part)
            write(Y_GRAD_GRAD, outer, part_2 + part_2)
        return status()

    return kernel
