# Generated from pooling/global_average_pool.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GlobalAveragePool."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[n, c, p] = mean(x[n, c, s] for s in S)
def global_average_pool_y_mean_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_MEAN] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_mean = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_mean):
                x = read(X, inner, real)
                feed(running_y_mean, x)
            if save_partial_results(nest):
                continue
            y_mean = outcome(running_y_mean)
            write(Y_MEAN, outer, y_mean)
        return status()

    return kernel


# y[n, c, p] = mean(x[n, c, s] for s in S)
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     global_average_pool_y_nest.
def global_average_pool_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_MEAN, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_mean = read(Y_MEAN, outer, real)
            write(Y, outer, y_mean)
        return status()

    return kernel
