# Generated from activation/hard_sigmoid.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardSigmoid."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y = clip(alpha * x + beta, 0, 1)
def hard_sigmoid_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        beta = scalar(1, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y, outer, minimum(maximum(alpha * x + beta, real(0.0)), real(1.0)))
        return status()

    return kernel
