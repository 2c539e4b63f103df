# Generated from pooling/max_pool_grad_grad.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of MaxPoolGradGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
def max_pool_grad_grad_backward_winner_window(variant: WindowVariant) -> Any:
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


def max_pool_grad_grad_backward_winner_nest(variant: Variant) -> Any:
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


# the gradient of g
def max_pool_grad_grad_backward_g_grad_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(G_GRAD, outer, real(0.0))
        return status()

    return kernel


# the gradient of g
def max_pool_grad_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WINNER, DY_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        g_length = scalar(0, int64)
        g_grad_length = scalar(1, int64)
        g_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                winner = read(WINNER, inner, int64)
                dy_grad = read(DY_GRAD, inner, real)
                add_to(
                    G_GRAD,
                    inner,
                    dy_grad,
                    checked(1, inner, checked(0, inner, winner, g_length), g_grad_length) * g_grad_stride,
                )
        return status()

    return kernel
