# Generated from arithmetic/atan2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Atan2Backward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
def atan2_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, B, A, A_GRAD, B_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            b = read(B, outer, real)
            a = read(A, outer, real)
            part = a * a + b * b
            write(A_GRAD, outer, y_grad * select(b != real(0.0), b / part, real(0.0)))
            write(B_GRAD, outer, -(y_grad * select(a != real(0.0), a / part, real(0.0))))
        return status()

    return kernel
