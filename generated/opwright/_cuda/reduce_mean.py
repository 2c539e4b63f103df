# Generated from reduction/reduce_mean.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceMean."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b] = mean(x[b, k] for k in K)
def reduce_mean_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            running_y_mean = feed(running_y_mean, inner, real(x))
        y_mean = outcome(running_y_mean, outer, 0, 0)
        write(Y, outer, y_mean)

    return kernel
