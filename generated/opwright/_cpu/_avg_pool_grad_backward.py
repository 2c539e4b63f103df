# Generated from pooling/avg_pool_grad.yaml by templates/cpu/{nest,window}.py.j2. Do not edit.
"""The CPU kernels of AvgPoolGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# share[p] = 1 / (span(p) if count_include_pad else cells(p))
def avg_pool_grad_backward_share_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SPAN, CELLS, SHARE] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            span = read(SPAN, outer, int32)
            cells = read(CELLS, outer, int32)
            share = real(1.0) / real(span if count_include_pad else cells)
            write(SHARE, outer, share)
        return status()

    return kernel


# the gradient through dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))
# the gradient of g
def avg_pool_grad_backward_g_grad_window(variant: WindowVariant) -> Any:
    [DX_GRAD, SHARE, G_GRAD] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        share = here.read(SHARE, real)

        def terms(cell: Cell) -> Any:
            dx_grad = cell.read(DX_GRAD, real)
            return [[dx_grad * share]]

        [g_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(G_GRAD, g_grad_windows)

    return window_kernel(variant, equations)


def avg_pool_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [DX_GRAD, SHARE, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_g_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            share = read(SHARE, outer, real)
            for inner in inner_steps(running_g_grad_windows):
                dx_grad = read(DX_GRAD, inner, real)
                feed(running_g_grad_windows, dx_grad * share)
            if save_partial_results(nest):
                continue
            g_grad_windows = outcome(running_g_grad_windows)
            write(G_GRAD, outer, g_grad_windows)
        return status()

    return kernel
