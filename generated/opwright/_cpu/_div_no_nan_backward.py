# Generated from arithmetic/div_no_nan.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DivNoNanBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
def div_no_nan_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B, Y_GRAD, A, A_GRAD, B_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b = read(B, outer, real)
            part = b == real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            a = read(A, outer, real)
            write(A_GRAD, outer, select(part, real(0.0), y_grad / b))
            write(B_GRAD, outer, select(part, real(0.0), -(y_grad * (a / b) / b)))
        return status()

    return kernel
