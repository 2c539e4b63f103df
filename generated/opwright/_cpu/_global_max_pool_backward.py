# Generated from pooling/global_max_pool.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GlobalMaxPoolBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
def global_max_pool_backward_y_max_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, Y_MAX_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_max_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_max_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                feed(running_y_max_grad_sum, y_grad)
            if save_partial_results(nest):
                continue
            y_max_grad_sum = outcome(running_y_max_grad_sum)
            write(Y_MAX_GRAD_SUM, outer, y_max_grad_sum)
        return status()

    return kernel


# the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
# the gradient of x
def global_max_pool_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S, Y_MAX_GRAD_SUM, X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_max_winner = reducer(variant, 0, "argmax", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_max_grad_sum = read(Y_MAX_GRAD_SUM, outer, real)
            for inner in inner_steps(running_y_max_winner):
                x = read(X, inner, T)
                s = read(S, inner, int64)
                feed(running_y_max_winner, x, s)
            y_max_winner = outcome(running_y_max_winner)
            for inner in inner_steps():
                s = read(S, inner, int64)
                write(X_GRAD, inner, select(s == y_max_winner, y_max_grad_sum, real(0.0)))
        return status()

    return kernel
