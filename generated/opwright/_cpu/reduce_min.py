# Generated from reduction/reduce_min.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceMin."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[b] = min(x[b, k] for k in K)
def reduce_min_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_min = reducer(variant, 0, "min", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_min):
                x = read(X, inner, T)
                feed(running_y_min, x)
            if save_partial_results(nest):
                continue
            y_min = outcome(running_y_min)
            write(Y, outer, y_min)
        return status()

    return kernel
