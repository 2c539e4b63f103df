# Generated from reduction/reduce_log_sum_exp.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceLogSumExp."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, converter, exp, log, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# top[b] = max(x[b, k] for k in K)
# y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b]) for k
#     in K))
def reduce_log_sum_exp_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, Y_SUM, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)
    running_y_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            top = outcome(running_top)
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, real)
                feed(running_y_sum, exp(x - top))
            y_sum = outcome(running_y_sum)
            write(TOP, outer, top)
            write(Y_SUM, outer, y_sum)
            write(
                Y,
                outer,
                select(top == real(-INF), real(-INF), select(top == real(INF), top, top + log(y_sum))),
            )
        return status()

    return kernel
