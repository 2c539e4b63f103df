# Generated from pooling/avg_pool_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AvgPoolGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# share[p] = 1 / (span(p) if count_include_pad else cells(p))
def avg_pool_grad_backward_share_nest(variant: GridVariant) -> Any:
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags

    def kernel(nest: GridNest, SPAN: GridOperand, CELLS: GridOperand, SHARE: GridOperand) -> None:
        outer = outer_place(nest)
        span = int32(read(SPAN, outer))
        cells = int32(read(CELLS, outer))
        share = real(1.0) / real(span if count_include_pad else cells)
        write(SHARE, outer, share)

    return kernel


# the gradient through dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))
# the gradient of g
def avg_pool_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, DX_GRAD: GridOperand, SHARE: GridOperand, G_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        share = real(read(SHARE, outer))
        running_g_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            dx_grad = real(read(DX_GRAD, inner))
            running_g_grad_windows = feed(running_g_grad_windows, inner, dx_grad * share)
        g_grad_windows = outcome(running_g_grad_windows, outer, 0, 0)
        write(G_GRAD, outer, g_grad_windows)

    return kernel
