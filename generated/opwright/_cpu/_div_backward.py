# Generated from arithmetic/div.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DivBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, div
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
def div_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, B, A, A_GRAD, B_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            b = read(B, outer, T)
            b_as_real = real(b)
            a = read(A, outer, T)
            write(A_GRAD, outer, y_grad / b_as_real)
            write(B_GRAD, outer, -(y_grad * real(div(a, b)) / b_as_real))
        return status()

    return kernel
