# Generated from activation/swish.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Swish."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select, sigmoid
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# gate = sigmoid(alpha * x)
# y = 0 if gate == 0 else x * gate
def swish_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        alpha = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            gate = sigmoid(alpha * x)
            write(Y, outer, select(gate == real(0.0), real(0.0), x * gate))
        return status()

    return kernel
