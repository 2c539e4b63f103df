# Generated from pooling/max_pool_with_taps.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolWithTapsBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
def max_pool_with_taps_backward_y_max_winner_window(variant: WindowVariant) -> Any:
    [X, S, Y_MAX_WINNER] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            s = cell.read(S, int64)
            return [[x, s]]

        [y_max_winner] = here.reduce(terms, [("argmax", real)], made_of=[X, S])
        here.write(Y_MAX_WINNER, y_max_winner)

    return window_kernel(variant, equations)


def max_pool_with_taps_backward_y_max_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S, Y_MAX_WINNER] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_max_winner = reducer(variant, 0, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_max_winner):
                x = read(X, inner, real)
                s = read(S, inner, int64)
                feed(running_y_max_winner, x, s)
            if save_partial_results(nest):
                continue
            y_max_winner = outcome(running_y_max_winner)
            write(Y_MAX_WINNER, outer, y_max_winner)
        return status()

    return kernel


# the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
# the gradient of x
def max_pool_with_taps_backward_x_grad_window(variant: WindowVariant) -> Any:
    [S, Y_MAX_WINNER, Y_GRAD, X_GRAD] = range(4)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        s = here.read(S, int64)

        def terms(cell: Cell) -> Any:
            y_max_winner = cell.read(Y_MAX_WINNER, int64)
            y_grad = cell.read(Y_GRAD, real)
            return [[select(s == y_max_winner, y_grad, real(0.0))]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD, x_grad_windows)

    return window_kernel(variant, equations)


def max_pool_with_taps_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S, Y_MAX_WINNER, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s = read(S, outer, int64)
            for inner in inner_steps(running_x_grad_windows):
                y_max_winner = read(Y_MAX_WINNER, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_x_grad_windows, select(s == y_max_winner, y_grad, real(0.0)))
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD, outer, x_grad_windows)
        return status()

    return kernel
