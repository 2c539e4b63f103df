# Generated from pooling/max_pool_grad_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolGradGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
# dy[n, c, p] = g[n, c, winner[n, c, p]]
def max_pool_grad_grad_before_backward_dy_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, S: GridOperand, G: GridOperand, WINNER: GridOperand, DY: GridOperand,
        g_length: ThreadTile, g_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            s = int64(read(S, inner))
            running_winner = feed(running_winner, inner, x, s)
        winner = outcome(running_winner, outer, 0, 0)
        g = real(read(G, outer, checked(0, outer, winner, g_length) * g_stride))
        write(WINNER, outer, winner)
        write(DY, outer, g)

    return kernel
