# Generated from selection/hardmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Hardmax."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# first[b] = argmax(x[b, k] for k in K)
# y[b, k] = 1.0 if k == first[b] else 0.0
def hardmax_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, K, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_first = reducer(variant, 0, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_first):
                x = read(X, inner, real)
                k = read(K, inner, int64)
                feed(running_first, x, k)
            first = outcome(running_first)
            for inner in inner_steps():
                k = read(K, inner, int64)
                write(Y, inner, select(k == first, real(1.0), real(0.0)))
        return status()

    return kernel
