# Generated from activation/prelu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of PRelu."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[b, k] = x[b, k] if x[b, k] > 0 else w[k] * x[b, k]
def prelu_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, Y] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            w = read(W, outer, T)
            write(Y, outer, select(x > T(0), x, w * x))
        return status()

    return kernel
