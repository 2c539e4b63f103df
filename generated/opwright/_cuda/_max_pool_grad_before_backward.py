# Generated from pooling/max_pool_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
def max_pool_grad_before_backward_winner_nest(variant: GridVariant) -> Any:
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


# dx[n, c, s] = sum(g[n, c, p] for p in P if s in window(p) and winner[n, c, p] == s)
def max_pool_grad_before_backward_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, WINNER: GridOperand, S: GridOperand, G: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        s = int64(read(S, outer))
        running_dx_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            winner = int64(read(WINNER, inner))
            g = real(read(G, inner))
            running_dx_sum = feed(running_dx_sum, inner, select(winner == s, g, real(0.0)))
        dx_sum = outcome(running_dx_sum, outer, 0, 0)
        write(DX, outer, dx_sum)

    return kernel
