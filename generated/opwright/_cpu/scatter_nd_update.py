# Generated from indexing/scatter_nd_update.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdUpdate."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_nd_update_y_start_nest.
def scatter_nd_update_y_start_nest(variant: Variant) -> Any:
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


# y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, Y] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        y_length = scalar(0, int64)
        y_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                write(Y, inner, updates, checked(0, inner, indices, y_length) * y_stride)
        return status()

    return kernel
