# Generated from pooling/max_pool_with_taps.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolWithTaps."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# y[n, c, p] = max(x[n, c, s] for s in window(p))
# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
# taps[n, c, p] = max(tap(s) if s == winner[n, c, p] else 0 for s in window(p))
def max_pool_with_taps_taps_window(variant: WindowVariant) -> Any:
    [X, S, S_TAP, Y, TAPS] = range(5)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            s = cell.read(S, int64)
            return [[x], [x, s]]

        [y_max, winner] = here.reduce(terms, [("max", real), ("argmax", real)], made_of=[X, S])

        def terms(cell: Cell) -> Any:  # type: ignore[no-redef]
            s = cell.read(S, int64)
            s_tap = cell.read(S_TAP, int64)
            return [[select(s == winner, s_tap, int64(0))]]

        [taps_max] = here.reduce(terms, [("max", int64)])
        here.write(Y, y_max)
        here.write(TAPS, taps_max)

    return window_kernel(variant, equations)


def max_pool_with_taps_taps_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S, S_TAP, Y, TAPS] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_max = reducer(variant, 0, "max", real)
    running_winner = reducer(variant, 1, "argmax", real)
    running_taps_max = reducer(variant, 2, "max", int64)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_max, running_winner):
                x = read(X, inner, real)
                s = read(S, inner, int64)
                feed(running_y_max, x)
                feed(running_winner, x, s)
            y_max = outcome(running_y_max)
            winner = outcome(running_winner)
            for inner in inner_steps(running_taps_max):
                s = read(S, inner, int64)
                s_tap = read(S_TAP, inner, int64)
                feed(running_taps_max, select(s == winner, s_tap, int64(0)))
            taps_max = outcome(running_taps_max)
            write(Y, outer, y_max)
            write(TAPS, outer, taps_max)
        return status()

    return kernel
