# Generated from pooling/global_average_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GlobalAveragePool."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[n, c, p] = mean(x[n, c, s] for s in S)
def global_average_pool_y_mean_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_MEAN: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_y_mean = feed(running_y_mean, inner, x)
        y_mean = outcome(running_y_mean, outer, 0, 0)
        write(Y_MEAN, outer, y_mean)

    return kernel


# y[n, c, p] = mean(x[n, c, s] for s in S)
def global_average_pool_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_MEAN: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        y_mean = real(read(Y_MEAN, outer))
        write(Y, outer, y_mean)

    return kernel
