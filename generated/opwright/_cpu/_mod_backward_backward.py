# Generated from arithmetic/mod.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ModBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, fmod, rint
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y_grad
def mod_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B_GRAD_GRAD, A, B, A_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            a = read(A, outer, T)
            b = read(B, outer, T)
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, -b_grad_grad * rint(real(a - fmod(a, b)) / real(b)) + a_grad_grad)
        return status()

    return kernel
