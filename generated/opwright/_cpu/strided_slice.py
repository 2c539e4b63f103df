# Generated from movement/strided_slice.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of StridedSlice."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[p] = x[start + step * p]
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     strided_slice_y_nest.
def strided_slice_y_nest(variant: Variant) -> Any:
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
