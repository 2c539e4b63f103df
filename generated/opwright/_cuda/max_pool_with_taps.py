# Generated from pooling/max_pool_with_taps.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolWithTaps."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[n, c, p] = max(x[n, c, s] for s in window(p))
# winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
# taps[n, c, p] = max(tap(s) if s == winner[n, c, p] else 0 for s in window(p))
def max_pool_with_taps_taps_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, S: GridOperand, S_TAP: GridOperand, Y: GridOperand, TAPS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_max = start(outer, "max", real)
        running_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            s = int64(read(S, inner))
            running_y_max = feed(running_y_max, inner, x)
            running_winner = feed(running_winner, inner, x, s)
        y_max = outcome(running_y_max, outer, 0, 0)
        winner = outcome(running_winner, outer, 0, 1)
        running_taps_max = start(outer, "max", int64)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            s = int64(read(S, inner))
            s_tap = int64(read(S_TAP, inner))
            running_taps_max = feed(running_taps_max, inner, select(s == winner, s_tap, int64(0)))
        taps_max = outcome(running_taps_max, outer, 1, 2)
        write(Y, outer, y_max)
        write(TAPS, outer, taps_max)

    return kernel
