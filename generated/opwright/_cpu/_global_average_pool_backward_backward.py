# Generated from pooling/global_average_pool.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GlobalAveragePoolBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# the gradient through the gradient through y[n, c, p] = mean(x[n, c, s] for s in S)
def global_average_pool_backward_backward_y_mean_grad_sum_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_MEAN_GRAD_SUM_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_mean_grad_sum_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            S_as_real = real(S)
            for inner in inner_steps(running_y_mean_grad_sum_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(running_y_mean_grad_sum_grad_sum, x_grad_grad / S_as_real)
            if save_partial_results(nest):
                continue
            y_mean_grad_sum_grad_sum = outcome(running_y_mean_grad_sum_grad_sum)
            write(Y_MEAN_GRAD_SUM_GRAD_SUM, outer, y_mean_grad_sum_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     global_average_pool_backward_backward_y_grad_grad_nest.
def global_average_pool_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_MEAN_GRAD_SUM_GRAD_SUM, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_mean_grad_sum_grad_sum = read(Y_MEAN_GRAD_SUM_GRAD_SUM, outer, real)
            write(Y_GRAD_GRAD, outer, y_mean_grad_sum_grad_sum)
        return status()

    return kernel
