# Generated from arithmetic/xlogy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of XlogyBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, converter, log, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
def xlogy_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [A, B, Y_GRAD, A_GRAD, B_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            a = read(A, outer, real)
            b = read(B, outer, real)
            part = (a == real(0.0)) & ((b <= real(0.0)) | (b == real(INF)))
            y_grad = read(Y_GRAD, outer, real)
            write(A_GRAD, outer, select(part, real(0.0), y_grad * log(b)))
            write(B_GRAD, outer, select(part, real(0.0), y_grad * a / b))
        return status()

    return kernel
