# Generated from activation/relu_v2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReluV2."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y = max(x, 0)
# mask = x > 0
def relu_v2_mask_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y, MASK] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            write(Y, outer, maximum(x, real(0.0)))
            write(MASK, outer, uint8(x > real(0.0)))
        return status()

    return kernel
