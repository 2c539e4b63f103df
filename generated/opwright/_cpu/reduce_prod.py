# Generated from reduction/reduce_prod.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceProd."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# y[b] = prod(x[b, k] for k in K)
def reduce_prod_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_prod = reducer(variant, 0, "prod", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_prod):
                x = read(X, inner, T)
                feed(running_y_prod, x)
            if save_partial_results(nest):
                continue
            y_prod = outcome(running_y_prod)
            write(Y, outer, y_prod)
        return status()

    return kernel
