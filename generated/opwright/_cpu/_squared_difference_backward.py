# Generated from arithmetic/squared_difference.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SquaredDifferenceBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of a
# the gradient of b
def squared_difference_backward_b_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, A, B, A_GRAD, B_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            a = read(A, outer, T)
            b = read(B, outer, T)
            part = y_grad * real(T(2) * (a - b))
            write(A_GRAD, outer, part)
            write(B_GRAD, outer, -part)
        return status()

    return kernel
