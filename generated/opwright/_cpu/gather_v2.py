# Generated from indexing/gather_v2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GatherV2."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y[d, a, i, b] = x[d, a, wrap(indices[d, i], K) if wraps else indices[d, i], b]
# Where shapes and dtypes allow, the shared take kernels in opwright/_cpu do this work in place of
#     gather_v2_y_nest.
def gather_v2_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        x_length = scalar(1, int64)
        x_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            x = read(
                X,
                outer,
                T,
                checked(
                    0,
                    outer,
                    select((indices < int64(0)) & (indices >= -K), indices + K, indices)
                    if wraps
                    else indices,
                    x_length,
                )
                * x_stride,
            )
            write(Y, outer, x)
        return status()

    return kernel
