# Generated from pooling/max_pool_grad.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
def max_pool_grad_before_backward_winner_window(variant: WindowVariant) -> Any:
    [X, S, WINNER] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            s = cell.read(S, int64)
            return [[x, s]]

        [winner] = here.reduce(terms, [("argmax", real)], made_of=[X, S])
        here.write(WINNER, winner)

    return window_kernel(variant, equations)


def max_pool_grad_before_backward_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S, WINNER] = operands(variant)
    [real] = map(converter, variant.types)
    running_winner = reducer(variant, 0, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_winner):
                x = read(X, inner, real)
                s = read(S, inner, int64)
                feed(running_winner, x, s)
            if save_partial_results(nest):
                continue
            winner = outcome(running_winner)
            write(WINNER, outer, winner)
        return status()

    return kernel


# dx[n, c, s] = sum(g[n, c, p] for p in P if s in window(p) and winner[n, c, p] == s)
def max_pool_grad_before_backward_dx_window(variant: WindowVariant) -> Any:
    [WINNER, S, G, DX] = range(4)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        s = here.read(S, int64)

        def terms(cell: Cell) -> Any:
            winner = cell.read(WINNER, int64)
            g = cell.read(G, real)
            return [[select(winner == s, g, real(0.0))]]

        [dx_sum] = here.reduce(terms, [("sum", real)])
        here.write(DX, dx_sum)

    return window_kernel(variant, equations)


def max_pool_grad_before_backward_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WINNER, S, G, DX] = operands(variant)
    [real] = map(converter, variant.types)
    running_dx_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s = read(S, outer, int64)
            for inner in inner_steps(running_dx_sum):
                winner = read(WINNER, inner, int64)
                g = read(G, inner, real)
                feed(running_dx_sum, select(winner == s, g, real(0.0)))
            if save_partial_results(nest):
                continue
            dx_sum = outcome(running_dx_sum)
            write(DX, outer, dx_sum)
        return status()

    return kernel
