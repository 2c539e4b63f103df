# Generated from arithmetic/clip.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Clip."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# raised = max(x, low) if has_low else x
# y = min(raised, high) if has_high else raised
def clip_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOW, HIGH, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [has_low, has_high] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            low = read(LOW, outer, T)
            raised = maximum(x, low) if has_low else x
            high = read(HIGH, outer, T)
            write(Y, outer, minimum(raised, high) if has_high else raised)
        return status()

    return kernel
