# Generated from arithmetic/xlogy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of XlogyBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, converter, log, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
# the gradient of y_grad
def xlogy_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, B_GRAD_GRAD, Y_GRAD, A_GRAD_GRAD, A_GRAD, B_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a = read(A, outer, real)
            b = read(B, outer, real)
            part = (a == real(0.0)) & ((b <= real(0.0)) | (b == real(INF)))
            b_grad_grad = read(B_GRAD_GRAD, outer, real)
            part_2 = b_grad_grad / b
            y_grad = read(Y_GRAD, outer, real)
            a_grad_grad = read(A_GRAD_GRAD, outer, real)
            write(A_GRAD, outer, select(part, real(0.0), part_2 * y_grad))
            write(
                B_GRAD,
                outer,
                select(part, real(0.0), -(b_grad_grad * (y_grad * a / b) / b) + a_grad_grad * y_grad / b),
            )
            write(Y_GRAD_GRAD, outer, select(part, real(0.0), part_2 * a + a_grad_grad * log(b)))
        return status()

    return kernel
