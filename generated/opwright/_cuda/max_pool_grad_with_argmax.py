# Generated from pooling/max_pool_grad_with_argmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolGradWithArgmax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dx[n, j] = sum(g[n, c, p] for c in C for p in P if argmax[n, c, p] == j)
def max_pool_grad_with_argmax_dx_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, DX: GridOperand) -> None:
        outer = outer_place(nest)
        write(DX, outer, real(0.0))

    return kernel


# dx[n, j] = sum(g[n, c, p] for c in C for p in P if argmax[n, c, p] == j)
def max_pool_grad_with_argmax_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ARGMAX: GridOperand, G: GridOperand, DX: GridOperand, dx_length: ThreadTile,
        dx_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            argmax = int64(read(ARGMAX, inner))
            g = real(read(G, inner))
            add_to(DX, inner, g, checked(0, inner, argmax, dx_length) * dx_stride)

    return kernel
