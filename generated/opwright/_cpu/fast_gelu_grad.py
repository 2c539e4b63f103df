# Generated from activation/fast_gelu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FastGeluGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum, sigmoid
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = 1.702 * clip(x, -500, 500)
# s = sigmoid(t)
# dx = g * (s * (1 + t * (1 - s)))
def fast_gelu_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, G, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            t = real(1.702) * minimum(maximum(x, real(-500.0)), real(500.0))
            s = sigmoid(t)
            g = read(G, outer, real)
            write(DX, outer, g * (s * (real(1.0) + t * (real(1.0) - s))))
        return status()

    return kernel
