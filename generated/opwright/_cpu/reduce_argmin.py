# Generated from reduction/reduce_argmin.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceArgmin."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[b] = argmin(x[b, k] for k in K)
def reduce_argmin_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, K, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_argmin = reducer(variant, 0, "argmin", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_argmin):
                x = read(X, inner, T)
                k = read(K, inner, int64)
                feed(running_y_argmin, x, k)
            if save_partial_results(nest):
                continue
            y_argmin = outcome(running_y_argmin)
            write(Y, outer, y_argmin)
        return status()

    return kernel
