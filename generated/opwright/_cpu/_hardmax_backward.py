# Generated from selection/hardmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardmaxBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, status, write


# the gradient of x
def hardmax_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD, outer, real(0.0))
        return status()

    return kernel
