# Generated from reduction/reduce_argmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceArgmax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b] = argmax(x[b, k] for k in K)
def reduce_argmax_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, K: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_argmax = start(outer, "argmax", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            k = int64(read(K, inner))
            running_y_argmax = feed(running_y_argmax, inner, x, k)
        y_argmax = outcome(running_y_argmax, outer, 0, 0)
        write(Y, outer, y_argmax)

    return kernel
