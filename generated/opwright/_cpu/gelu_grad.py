# Generated from activation/gelu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GeluGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, maximum, minimum, normal_cdf, sigmoid
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = clip(x, -40, 40)
# square = t * t
# normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
# s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
# fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))
# dx = g * (normal if approximate == "none" else fitted)
def gelu_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, DX] = operands(variant)
    [real] = map(converter, variant.types)
    [approximate_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            t = minimum(maximum(x, real(-40.0)), real(40.0))
            square = t * t
            normal = normal_cdf(t) + real(0.3989422804014327) * t * exp(real(-0.5) * square)
            s = sigmoid(t * (real(1.5957691216057308) + real(0.07135481627260025) * square))
            fitted = (
                s
                * (
                    real(1.0)
                    + t * (real(1.5957691216057308) + real(0.21406444881780073) * square) * (real(1.0) - s)
                )
            )
            g = read(G, outer, real)
            write(DX, outer, g * (normal if approximate_is_none else fitted))
        return status()

    return kernel
