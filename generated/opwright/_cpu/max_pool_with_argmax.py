# Generated from pooling/max_pool_with_argmax.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolWithArgmax."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# y[n, c, p] = max(x[n, c, s] for s in window(p))
# indices[n, c, p] = (n * image_step + c) * S + argmax(x[n, c, s] for s in window(p))
def max_pool_with_argmax_indices_window(variant: WindowVariant) -> Any:
    [X, S_2, N, C, Y, INDICES] = range(6)

    def equations(here: Position) -> None:
        [real, T, int64] = here.types
        image_step = here.scalar(0, int64)
        S = here.scalar(1, int64)
        n = here.read(N, int64)
        c = here.read(C, int64)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, T)
            s = cell.read(S_2, int64)
            return [[x], [x, s]]

        [y_max, indices_argmax] = here.reduce(terms, [("max", T), ("argmax", T)], made_of=[X, S_2])
        here.write(Y, y_max)
        here.write(INDICES, (n * image_step + c) * S + indices_argmax)

    return window_kernel(variant, equations)


def max_pool_with_argmax_indices_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S_2, N, C, Y, INDICES] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_max = reducer(variant, 0, "max", T)
    running_indices_argmax = reducer(variant, 1, "argmax", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        image_step = scalar(0, int64)
        S = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            n = read(N, outer, int64)
            c = read(C, outer, int64)
            for inner in inner_steps(running_y_max, running_indices_argmax):
                x = read(X, inner, T)
                s = read(S_2, inner, int64)
                feed(running_y_max, x)
                feed(running_indices_argmax, x, s)
            if save_partial_results(nest):
                continue
            y_max = outcome(running_y_max)
            indices_argmax = outcome(running_indices_argmax)
            write(Y, outer, y_max)
            write(INDICES, outer, (n * image_step + c) * S + indices_argmax)
        return status()

    return kernel
