# Generated from pooling/max_pool_grad_grad_with_argmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MaxPoolGradGradWithArgmax."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# dy[n, c, p] = g[n, argmax[n, c, p]]
# Where shapes and dtypes allow, the shared take kernels in opwright/_cpu do this work in place of
#     max_pool_grad_grad_with_argmax_dy_nest.
def max_pool_grad_grad_with_argmax_dy_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ARGMAX, G, DY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        g_length = scalar(0, int64)
        g_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            argmax = read(ARGMAX, outer, int64)
            g = read(G, outer, real, checked(0, outer, argmax, g_length) * g_stride)
            write(DY, outer, g)
        return status()

    return kernel
