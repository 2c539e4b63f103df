# Generated from indexing/scatter_nd.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of updates
# Where shapes and dtypes allow, the shared take kernels in opwright/_cpu do this work in place of
#     scatter_nd_backward_updates_grad_nest.
def scatter_nd_backward_updates_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, Y_GRAD, UPDATES_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        y_grad_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            y_grad = read(Y_GRAD, outer, real, checked(0, outer, indices, K) * y_grad_stride)
            write(UPDATES_GRAD, outer, y_grad)
        return status()

    return kernel
