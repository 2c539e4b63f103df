# Generated from contraction/conv2d_transpose.yaml by templates/cpu/{contraction,window,nest}.py.j2. Do not edit.
"""The CPU kernels of Conv2dTranspose."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# y[n, g, m, s] = bias[g, m] + sum(x[n, g, c, p] * w[g, c, m, tap(s)] for c in C for p in P if s in window(p))
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv2d_transpose_y_nest.
def conv2d_transpose_y_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum = read(row_value, outer, real)
            bias = read(BIAS, outer, real)
            write(Y, outer, bias + y_sum)
        return status()

    return kernel


def conv2d_transpose_y_window(variant: WindowVariant) -> Any:
    [X, W, BIAS, Y] = range(4)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        bias = here.read(BIAS, real)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            w = cell.read(W, real)
            return [[x * w]]

        [y_sum] = here.reduce(terms, [("sum", real)], made_of=[X, W])
        here.write(Y, bias + y_sum)

    return window_kernel(variant, equations)


def conv2d_transpose_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_y_sum, x * w)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, bias + y_sum)
        return status()

    return kernel
