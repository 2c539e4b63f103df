# Generated from activation/hard_sigmoid_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardSigmoidGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# dx = g * alpha if -beta < alpha * x < 1 - beta else 0
def hard_sigmoid_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        alpha = scalar(1, real)
        value1_beta = scalar(2, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = alpha * x
            g = read(G, outer, real)
            write(DX, outer, select((-beta < part) & (part < value1_beta), g * alpha, real(0.0)))
        return status()

    return kernel
