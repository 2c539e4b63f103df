# Generated from pooling/max_pool_with_taps.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolWithTapsBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
def max_pool_with_taps_backward_y_max_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, S: GridOperand, Y_MAX_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_max_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            s = int64(read(S, inner))
            running_y_max_winner = feed(running_y_max_winner, inner, x, s)
        y_max_winner = outcome(running_y_max_winner, outer, 0, 0)
        write(Y_MAX_WINNER, outer, y_max_winner)

    return kernel


# the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
# the gradient of x
def max_pool_with_taps_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, S: GridOperand, Y_MAX_WINNER: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        s = int64(read(S, outer))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_max_winner = int64(read(Y_MAX_WINNER, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_x_grad_windows = feed(
                running_x_grad_windows, inner, select(s == y_max_winner, y_grad, real(0.0)),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD, outer, x_grad_windows)

    return kernel
