# Generated from pooling/max_pool_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
def max_pool_grad_backward_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, S: GridOperand, WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        running_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            s = int64(read(S, inner))
            running_winner = feed(running_winner, inner, x, s)
        winner = outcome(running_winner, outer, 0, 0)
        write(WINNER, outer, winner)

    return kernel


# the gradient through dx[n, c, s] = sum(g[n, c, p] for p in P if s in window(p) and winner[n, c, p] == s)
# the gradient of g
def max_pool_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WINNER: GridOperand, S: GridOperand, DX_GRAD: GridOperand, G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        winner = int64(read(WINNER, outer))
        running_g_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            s = int64(read(S, inner))
            dx_grad = real(read(DX_GRAD, inner))
            running_g_grad_windows = feed(
                running_g_grad_windows, inner, select(winner == s, dx_grad, real(0.0)),
            )
        g_grad_windows = outcome(running_g_grad_windows, outer, 0, 0)
        write(G_GRAD, outer, g_grad_windows)

    return kernel
