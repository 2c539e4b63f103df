# Generated from movement/space_to_depth.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SpaceToDepth."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[n, slow, i, j, fast, h, w] = x[n, slow + fast, h, i, w, j]
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     space_to_depth_y_nest.
def space_to_depth_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(Y, outer, x)
        return status()

    return kernel
