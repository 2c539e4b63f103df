# Generated from pooling/avg_pool_grad.yaml by templates/cpu/{nest,window}.py.j2. Do not edit.
"""The CPU kernels of AvgPoolGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# share[p] = 1 / (span(p) if count_include_pad else cells(p))
def avg_pool_grad_share_nest(variant: Variant) -> Any:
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


# dx[n, c, s] = sum(g[n, c, p] * share[p] for p in P if s in window(p))
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     avg_pool_grad_dx_nest.
def avg_pool_grad_dx_window(variant: WindowVariant) -> Any:
    [G, SHARE, DX] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            g = cell.read(G, real)
            share = cell.read(SHARE, real)
            return [[g * share]]

        [dx_sum] = here.reduce(terms, [("sum", real)], made_of=[G, SHARE])
        here.write(DX, dx_sum)

    return window_kernel(variant, equations)


def avg_pool_grad_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, SHARE, DX] = operands(variant)
    [real] = map(converter, variant.types)
    running_dx_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_dx_sum):
                g = read(G, inner, real)
                share = read(SHARE, inner, real)
                feed(running_dx_sum, g * share)
            if save_partial_results(nest):
                continue
            dx_sum = outcome(running_dx_sum)
            write(DX, outer, dx_sum)
        return status()

    return kernel
