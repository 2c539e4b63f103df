# Generated from activation/gelu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Gelu."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, normal_cdf, sigmoid
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = max(x, -40)
# normal = t * normal_cdf(t)
# fitted = t * sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * (t * t)))
# y = normal if approximate == "none" else fitted
def gelu_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [approximate_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            t = maximum(x, real(-40.0))
            normal = t * normal_cdf(t)
            fitted = t * sigmoid(t * (real(1.5957691216057308) + real(0.07135481627260025) * (t * t)))
            write(Y, outer, normal if approximate_is_none else fitted)
        return status()

    return kernel
