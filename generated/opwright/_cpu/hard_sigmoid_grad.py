# Generated from activation/hard_sigmoid_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardSigmoidGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# dx = g * alpha if left < x < right else 0
def hard_sigmoid_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        left = scalar(0, real)
        right = scalar(1, real)
        alpha = scalar(2, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            g = read(G, outer, real)
            write(DX, outer, select((left < x) & (x < right), g * alpha, real(0.0)))
        return status()

    return kernel
