# Generated from reduction/reduce_min.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceMinBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# the gradient through y[b] = min(x[b, k] for k in K)
# the gradient of x
def reduce_min_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, K, Y_GRAD, X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_min_winner = reducer(variant, 0, "argmin", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(running_y_min_winner):
                x = read(X, inner, T)
                k = read(K, inner, int64)
                feed(running_y_min_winner, x, k)
            y_min_winner = outcome(running_y_min_winner)
            for inner in inner_steps():
                k = read(K, inner, int64)
                write(X_GRAD, inner, select(k == y_min_winner, y_grad, real(0.0)))
        return status()

    return kernel
