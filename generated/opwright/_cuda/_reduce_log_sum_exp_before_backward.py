# Generated from reduction/reduce_log_sum_exp.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceLogSumExp."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, converter, exp, log, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b]) for k
#     in K))
def reduce_log_sum_exp_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand, Y_SUM: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_y_sum = feed(running_y_sum, inner, exp(x - top))
        y_sum = outcome(running_y_sum, outer, 1, 1)
        write(TOP, outer, top)
        write(Y_SUM, outer, y_sum)
        write(
            Y, outer, select(top == real(-INF), real(-INF), select(top == real(INF), top, top + log(y_sum))),
        )

    return kernel
