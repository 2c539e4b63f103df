# Generated from arithmetic/mul.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MulBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
# the gradient of y_grad
def mul_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B_GRAD_GRAD, Y_GRAD, A_GRAD_GRAD, A, B, A_GRAD, B_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            a = read(A, outer, T)
            b = read(B, outer, T)
            write(A_GRAD, outer, b_grad_grad * y_grad)
            write(B_GRAD, outer, a_grad_grad * y_grad)
            write(Y_GRAD_GRAD, outer, b_grad_grad * real(a) + a_grad_grad * real(b))
        return status()

    return kernel
