# Generated from pooling/max_pool_with_argmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolWithArgmax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[n, c, p] = max(x[n, c, s] for s in window(p))
# indices[n, c, p] = (n * image_step + c) * S + argmax(x[n, c, s] for s in window(p))
def max_pool_with_argmax_indices_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, S_2: GridOperand, N: GridOperand, C: GridOperand, Y: GridOperand,
        INDICES: GridOperand, image_step: ThreadTile, S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        n = int64(read(N, outer))
        c = int64(read(C, outer))
        running_y_max = start(outer, "max", T)
        running_indices_argmax = start(outer, "argmax", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            s = int64(read(S_2, inner))
            running_y_max = feed(running_y_max, inner, x)
            running_indices_argmax = feed(running_indices_argmax, inner, x, s)
        y_max = outcome(running_y_max, outer, 0, 0)
        indices_argmax = outcome(running_indices_argmax, outer, 0, 1)
        write(Y, outer, y_max)
        write(INDICES, outer, (n * image_step + c) * S + indices_argmax)

    return kernel
