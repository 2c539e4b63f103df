# Generated from selection/top_k_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of TopKGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# dx[a, k, b] = sum(g[a, i, b] for i in I if indices[a, i, b] == k)
def top_kgrad_dx_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(DX, outer, real(0.0))
        return status()

    return kernel


# dx[a, k, b] = sum(g[a, i, b] for i in I if indices[a, i, b] == k)
# Where shapes and dtypes allow, the shared scatter kernels in opwright/_cpu do this work in place of
#     top_kgrad_dx_nest.
def top_kgrad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, G, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        dx_length = scalar(0, int64)
        dx_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                g = read(G, inner, real)
                add_to(DX, inner, g, checked(0, inner, indices, dx_length) * dx_stride)
        return status()

    return kernel
