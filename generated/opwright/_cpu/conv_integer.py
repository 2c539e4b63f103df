# Generated from contraction/conv_integer.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of ConvInteger."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# y[n, g, m, p] = sum(int(x[n, g, c, s]) * int(w[g, m, c, tap(s)]) for c in C for s in window(p))
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     conv_integer_y_nest.
def conv_integer_y_window(variant: WindowVariant) -> Any:
    [X, W_2, Y] = range(3)

    def equations(here: Position) -> None:
        [real, T, W, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, T)
            w = cell.read(W_2, W)
            return [[int64(x) * int64(w)]]

        [y_sum] = here.reduce(terms, [("sum", int64)], made_of=[X, W_2])
        here.write(Y, y_sum)

    return window_kernel(variant, equations)


def conv_integer_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W_2, Y] = operands(variant)
    [real, T, W] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", int64)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, T)
                w = read(W_2, inner, W)
                feed(running_y_sum, int64(x) * int64(w))
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum)
        return status()

    return kernel
