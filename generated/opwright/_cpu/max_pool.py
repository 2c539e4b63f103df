# Generated from pooling/max_pool.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPool."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# y[n, c, p] = max(x[n, c, s] for s in window(p))
def max_pool_y_window(variant: WindowVariant) -> Any:
    [X, Y] = range(2)

    def equations(here: Position) -> None:
        [real, T, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, T)
            return [[x]]

        [y_max] = here.reduce(terms, [("max", T)], made_of=[X])
        here.write(Y, y_max)

    return window_kernel(variant, equations)


def max_pool_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_max = reducer(variant, 0, "max", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_max):
                x = read(X, inner, T)
                feed(running_y_max, x)
            if save_partial_results(nest):
                continue
            y_max = outcome(running_y_max)
            write(Y, outer, y_max)
        return status()

    return kernel
