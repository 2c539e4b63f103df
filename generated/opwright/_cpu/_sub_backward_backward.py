# Generated from arithmetic/sub.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SubBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y_grad
def sub_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B_GRAD_GRAD, A_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, -b_grad_grad + a_grad_grad)
        return status()

    return kernel
