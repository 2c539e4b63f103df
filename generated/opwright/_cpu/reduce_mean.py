# Generated from reduction/reduce_mean.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceMean."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[b] = mean(x[b, k] for k in K)
def reduce_mean_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_mean = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_mean):
                x = read(X, inner, T)
                feed(running_y_mean, real(x))
            if save_partial_results(nest):
                continue
            y_mean = outcome(running_y_mean)
            write(Y, outer, y_mean)
        return status()

    return kernel
