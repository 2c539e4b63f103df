# Generated from pooling/max_pool_grad_grad.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolGradGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
# dy[n, c, p] = g[n, c, winner[n, c, p]]
def max_pool_grad_grad_before_backward_dy_window(variant: WindowVariant) -> Any:
    [X, S, G, WINNER, DY] = range(5)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        g_length = here.scalar(0, int64)
        g_stride = here.scalar(1, int64)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            s = cell.read(S, int64)
            return [[x, s]]

        [winner] = here.reduce(terms, [("argmax", real)], made_of=[X, S])
        g = here.look_up(G, real, here.checked(0, winner, g_length) * g_stride)
        here.write(WINNER, winner)
        here.write(DY, g)

    return window_kernel(variant, equations)


def max_pool_grad_grad_before_backward_dy_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S, G, WINNER, DY] = operands(variant)
    [real] = map(converter, variant.types)
    running_winner = reducer(variant, 0, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        g_length = scalar(0, int64)
        g_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_winner):
                x = read(X, inner, real)
                s = read(S, inner, int64)
                feed(running_winner, x, s)
            if save_partial_results(nest):
                continue
            winner = outcome(running_winner)
            g = read(G, outer, real, checked(0, outer, winner, g_length) * g_stride)
            write(WINNER, outer, winner)
            write(DY, outer, g)
        return status()

    return kernel
