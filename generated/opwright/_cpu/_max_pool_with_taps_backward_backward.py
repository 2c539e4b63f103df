# Generated from pooling/max_pool_with_taps.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolWithTapsBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
# the gradient through the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
# the gradient of y_grad
def max_pool_with_taps_backward_backward_y_grad_grad_window(variant: WindowVariant) -> Any:
    [X, S, X_GRAD_GRAD, Y_GRAD_GRAD] = range(4)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            s = cell.read(S, int64)
            return [[x, s]]

        [y_max_winner] = here.reduce(terms, [("argmax", real)], made_of=[X, S])

        def terms(cell: Cell) -> Any:  # type: ignore[no-redef]
            s = cell.read(S, int64)
            x_grad_grad = cell.read(X_GRAD_GRAD, real)
            return [[select(s == y_max_winner, x_grad_grad, real(0.0))]]

        [y_grad_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(Y_GRAD_GRAD, y_grad_grad_windows)

    return window_kernel(variant, equations)


def max_pool_with_taps_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_max_winner = reducer(variant, 0, "argmax", real)
    running_y_grad_grad_windows = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_max_winner):
                x = read(X, inner, real)
                s = read(S, inner, int64)
                feed(running_y_max_winner, x, s)
            y_max_winner = outcome(running_y_max_winner)
            for inner in inner_steps(running_y_grad_grad_windows):
                s = read(S, inner, int64)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_y_grad_grad_windows, select(s == y_max_winner, x_grad_grad, real(0.0)))
            y_grad_grad_windows = outcome(running_y_grad_grad_windows)
            write(Y_GRAD_GRAD, outer, y_grad_grad_windows)
        return status()

    return kernel
