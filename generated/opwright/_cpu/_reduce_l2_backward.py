# Generated from reduction/reduce_l2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceL2Backward."""

from typing import Any
from opwright_runtime._jit.bridge import Static
from opwright_runtime._jit.nest import (
    Variant,
    feed,
    inner_steps,
    open_nest,
    operands,
    outcome,
    outer_steps,
    read,
    reducer,
    status,
    write,
)
from opwright_runtime._jit.primitives import converter, sqrt


# y[b] = sqrt(sum(x[b, k] * x[b, k] for k in K))
# the gradient through y[b] = sqrt(sum(x[b, k] * x[b, k] for k in K))
# the gradient of x
def reduce_l2_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, real)
                feed(running_y_sum, x * x)
            y_sum = outcome(running_y_sum)
            y_sum_grad = real(0.5) * y_grad / sqrt(y_sum)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = y_sum_grad * x
                write(X_GRAD, inner, part + part)
        return status()

    return kernel
