# Generated from pooling/max_pool_grad.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
def max_pool_grad_backward_winner_window(variant: WindowVariant) -> Any:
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


def max_pool_grad_backward_winner_nest(variant: Variant) -> Any:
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


# the gradient through dx[n, c, s] = sum(g[n, c, p] for p in P if s in window(p) and winner[n, c, p] == s)
# the gradient of g
def max_pool_grad_backward_g_grad_window(variant: WindowVariant) -> Any:
    [WINNER, S, DX_GRAD, G_GRAD] = range(4)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        winner = here.read(WINNER, int64)

        def terms(cell: Cell) -> Any:
            s = cell.read(S, int64)
            dx_grad = cell.read(DX_GRAD, real)
            return [[select(winner == s, dx_grad, real(0.0))]]

        [g_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(G_GRAD, g_grad_windows)

    return window_kernel(variant, equations)


def max_pool_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WINNER, S, DX_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_g_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            winner = read(WINNER, outer, int64)
            for inner in inner_steps(running_g_grad_windows):
                s = read(S, inner, int64)
                dx_grad = read(DX_GRAD, inner, real)
                feed(running_g_grad_windows, select(winner == s, dx_grad, real(0.0)))
            if save_partial_results(nest):
                continue
            g_grad_windows = outcome(running_g_grad_windows)
            write(G_GRAD, outer, g_grad_windows)
        return status()

    return kernel
