# Generated from normalization/l2_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of L2NormBackward."""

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
    scalar,
    status,
    write,
)
from opwright_runtime._jit.primitives import converter, maximum, rsqrt, select


# factor[b] = rsqrt(max(sum(x[b, k] * x[b, k] for k in K), epsilon))
# the gradient through factor[b] = rsqrt(max(sum(x[b, k] * x[b, k] for k in K), epsilon))
# the gradient of x
def l2_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_sum = reducer(variant, 0, "sum", real)
    running_factor_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_factor_sum, running_factor_grad_sum):
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_factor_sum, x * x)
                feed(running_factor_grad_sum, y_grad * x)
            factor_sum = outcome(running_factor_sum)
            factor_grad_sum = outcome(running_factor_grad_sum)
            part = maximum(factor_sum, epsilon)
            factor = rsqrt(part)
            factor_sum_grad = select(factor_sum > epsilon, real(-0.5) * factor_grad_sum * factor / part, real(0.0))
            part_2 = factor_sum_grad != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                part_3 = select(part_2, factor_sum_grad * x, real(0.0))
                write(X_GRAD, inner, y_grad * factor + part_3 + part_3)
        return status()

    return kernel
