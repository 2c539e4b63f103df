# Generated from shape/range.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RangeBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y_grad
def range_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DELTA_GRAD_GRAD, N, START_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            delta_grad_grad = read(DELTA_GRAD_GRAD, outer, real)
            n = read(N, outer, int64)
            start_grad_grad = read(START_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, delta_grad_grad * real(n) + start_grad_grad)
        return status()

    return kernel
