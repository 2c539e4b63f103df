# Generated from pooling/avg_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AvgPool."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if count_include_pad else cells(p))
def avg_pool_y_nest(variant: GridVariant) -> Any:
    [real, int32] = map(converter, variant.types)
    [count_include_pad] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, SPAN: GridOperand, CELLS: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        span = int32(read(SPAN, outer))
        cells = int32(read(CELLS, outer))
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_y_sum = feed(running_y_sum, inner, x)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, y_sum / real(span if count_include_pad else cells))

    return kernel
