# Generated from logic/select.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SelectBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y_grad
def select_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [CONDITION, B_GRAD_GRAD, A_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, C] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            condition = read(CONDITION, outer, C)
            part = condition != C(0)
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(part, real(0.0), b_grad_grad) + select(part, a_grad_grad, real(0.0)),
            )
        return status()

    return kernel
