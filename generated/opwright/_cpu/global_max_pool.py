# Generated from pooling/global_max_pool.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GlobalMaxPool."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[n, c, p] = max(x[n, c, s] for s in S)
def global_max_pool_y_max_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_MAX] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_max = reducer(variant, 0, "max", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_max):
                x = read(X, inner, T)
                feed(running_y_max, x)
            if save_partial_results(nest):
                continue
            y_max = outcome(running_y_max)
            write(Y_MAX, outer, y_max)
        return status()

    return kernel


# y[n, c, p] = max(x[n, c, s] for s in S)
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     global_max_pool_y_nest.
def global_max_pool_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_MAX, Y] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_max = read(Y_MAX, outer, T)
            write(Y, outer, y_max)
        return status()

    return kernel
