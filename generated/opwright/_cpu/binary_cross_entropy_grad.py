# Generated from loss/binary_cross_entropy_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BinaryCrossEntropyGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, maximum
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
# dx[b, r] = g[b] / (R if reduction == "mean" else 1) * weight[b, r] * slope[b, r]
def binary_cross_entropy_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TARGET, G, WEIGHT, DX] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        R = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            target = read(TARGET, outer, real)
            slope = (x - target) / maximum(x * (real(1.0) - x), epsilon)
            g = read(G, outer, real)
            weight = read(WEIGHT, outer, real)
            write(DX, outer, g / real(R if reduction_is_mean else int64(1)) * weight * slope)
        return status()

    return kernel
