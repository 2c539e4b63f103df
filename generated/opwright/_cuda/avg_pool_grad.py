# Generated from pooling/avg_pool_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AvgPoolGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# share[p] = 1 / (span(p) if count_include_pad else cells(p))
def avg_pool_grad_share_nest(variant: GridVariant) -> Any:
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags

    def kernel(nest: GridNest, SPAN: GridOperand, CELLS: GridOperand, SHARE: GridOperand) -> None:
        outer = outer_place(nest)
        span = int32(read(SPAN, outer))
        cells = int32(read(CELLS, outer))
        share = real(1.0) / real(span if count_include_pad else cells)
        write(SHARE, outer, share)

    return kernel


# dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))
def avg_pool_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G: GridOperand, SHARE: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        running_dx_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            g = real(read(G, inner))
            share = real(read(SHARE, inner))
            running_dx_sum = feed(running_dx_sum, inner, g * share)
        dx_sum = outcome(running_dx_sum, outer, 0, 0)
        write(DX, outer, dx_sum)

    return kernel
