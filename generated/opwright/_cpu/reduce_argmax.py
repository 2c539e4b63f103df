# Generated from reduction/reduce_argmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceArgmax."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[b] = argmax(x[b, k] for k in K)
def reduce_argmax_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, K, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_argmax = reducer(variant, 0, "argmax", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_argmax):
                x = read(X, inner, T)
                k = read(K, inner, int64)
                feed(running_y_argmax, x, k)
            if save_partial_results(nest):
                continue
            y_argmax = outcome(running_y_argmax)
            write(Y, outer, y_argmax)
        return status()

    return kernel
