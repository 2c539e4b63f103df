# Generated from activation/thresholded_relu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ThresholdedRelu."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y = 0 if x <= alpha else x
def thresholded_relu_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y, outer, select(x <= alpha, real(0.0), x))
        return status()

    return kernel
