# Generated from selection/hardmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Hardmax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# first[b] = argmax(x[b, k] for k in K)
# y[b, k] = 1.0 if k == first[b] else 0.0
def hardmax_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, K: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        running_first = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            k = int64(read(K, inner))
            running_first = feed(running_first, inner, x, k)
        first = outcome(running_first, outer, 0, 0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            k = int64(read(K, inner))
            write(Y, inner, select(k == first, real(1.0), real(0.0)))

    return kernel
