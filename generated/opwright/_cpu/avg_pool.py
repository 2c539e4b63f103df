# Generated from pooling/avg_pool.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of AvgPool."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if count_include_pad else cells(p))
def avg_pool_y_window(variant: WindowVariant) -> Any:
    [X, SPAN, CELLS, Y] = range(4)
    [count_include_pad] = variant.flags

    def equations(here: Position) -> None:
        [real, int32, int64] = here.types
        span = here.read(SPAN, int32)
        cells = here.read(CELLS, int32)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[x]]

        [y_sum] = here.reduce(terms, [("sum", real)], made_of=[X])
        here.write(Y, y_sum / real(span if count_include_pad else cells))

    return window_kernel(variant, equations)


def avg_pool_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SPAN, CELLS, Y] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            span = read(SPAN, outer, int32)
            cells = read(CELLS, outer, int32)
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, real)
                feed(running_y_sum, x)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum / real(span if count_include_pad else cells))
        return status()

    return kernel
