# Generated from arithmetic/squared_difference.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SquaredDifferenceBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
# the gradient of y_grad
def squared_difference_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B_GRAD_GRAD, Y_GRAD, A_GRAD_GRAD, A, B, A_GRAD, B_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            part = -b_grad_grad
            y_grad = read(Y_GRAD, outer, real)
            part_2 = part * y_grad * real(2.0)
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            part_3 = a_grad_grad * y_grad * real(2.0)
            a = read(A, outer, T)
            b = read(B, outer, T)
            part_4 = real(T(2) * (a - b))
            write(A_GRAD, outer, part_2 + part_3)
            write(B_GRAD, outer, -part_2 - part_3)
            write(Y_GRAD_GRAD, outer, part * part_4 + a_grad_grad * part_4)
        return status()

    return kernel
