# Generated from pooling/global_max_pool.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GlobalMaxPoolBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
# the gradient through the gradient through y[n, c, p] = max(x[n, c, s] for s in S)
def global_max_pool_backward_backward_y_max_grad_sum_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, S, X_GRAD_GRAD, Y_MAX_GRAD_SUM_GRAD_SUM] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_max_winner = reducer(variant, 0, "argmax", T)
    running_y_max_grad_sum_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_max_winner):
                x = read(X, inner, T)
                s = read(S, inner, int64)
                feed(running_y_max_winner, x, s)
            y_max_winner = outcome(running_y_max_winner)
            for inner in inner_steps(running_y_max_grad_sum_grad_sum):
                s = read(S, inner, int64)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_y_max_grad_sum_grad_sum, select(s == y_max_winner, x_grad_grad, real(0.0)))
            y_max_grad_sum_grad_sum = outcome(running_y_max_grad_sum_grad_sum)
            write(Y_MAX_GRAD_SUM_GRAD_SUM, outer, y_max_grad_sum_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     global_max_pool_backward_backward_y_grad_grad_nest.
def global_max_pool_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_MAX_GRAD_SUM_GRAD_SUM, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_max_grad_sum_grad_sum = read(Y_MAX_GRAD_SUM_GRAD_SUM, outer, real)
            write(Y_GRAD_GRAD, outer, y_max_grad_sum_grad_sum)
        return status()

    return kernel
