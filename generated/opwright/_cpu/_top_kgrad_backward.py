# Generated from selection/top_k_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of TopKGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of g
# Where shapes and dtypes allow, the shared take kernels in opwright/_cpu do this work in place of
#     top_kgrad_backward_g_grad_nest.
def top_kgrad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, DX_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        dx_grad_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            dx_grad = read(DX_GRAD, outer, real, checked(0, outer, indices, K) * dx_grad_stride)
            write(G_GRAD, outer, dx_grad)
        return status()

    return kernel
