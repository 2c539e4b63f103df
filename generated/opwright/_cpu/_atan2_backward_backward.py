# Generated from arithmetic/atan2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Atan2BackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
# the gradient of y_grad
def atan2_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B_GRAD_GRAD, Y_GRAD, B, A_GRAD_GRAD, A_GRAD, B_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a = read(A, outer, real)
            part = a != real(0.0)
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            part_2 = -b_grad_grad
            y_grad = read(Y_GRAD, outer, real)
            part_3 = part_2 * y_grad
            b = read(B, outer, real)
            part_4 = a * a + b * b
            part_5 = a / part_4
            part_6 = -(part_3 * part_5 / part_4)
            part_7 = real(2.0) * a
            part_8 = b != real(0.0)
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            part_9 = a_grad_grad * y_grad
            part_10 = b / part_4
            part_11 = -(part_9 * part_10 / part_4)
            part_12 = real(2.0) * b
            write(
                A_GRAD,
                outer,
                select(part, part_3 / part_4, real(0.0))
                + select(part, part_6 * part_7, real(0.0))
                + select(part_8, part_11 * part_7, real(0.0)),
            )
            write(
                B_GRAD,
                outer,
                select(part, part_6 * part_12, real(0.0))
                + select(part_8, part_9 / part_4, real(0.0))
                + select(part_8, part_11 * part_12, real(0.0)),
            )
            write(
                Y_GRAD_GRAD,
                outer,
                part_2 * select(part, part_5, real(0.0)) + a_grad_grad * select(part_8, part_10, real(0.0)),
            )
        return status()

    return kernel
