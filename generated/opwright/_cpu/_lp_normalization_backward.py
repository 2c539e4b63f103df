# Generated from normalization/lp_normalization.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LpNormalizationBackward."""

from typing import Any
from opwright_runtime._jit.bridge import Static
from opwright_runtime._jit.nest import (
    Variant,
    feed,
    fetch,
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
from opwright_runtime._jit.primitives import INF, absolute, converter, select, sqrt


# total[b] = sum(abs(x[b, k]) if p == 1 else x[b, k] * x[b, k] for k in K)
# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through total[b] = sum(abs(x[b, k]) if p == 1 else x[b, k] * x[b, k] for k in K)
# the gradient of x
def lp_normalization_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags
    running_total = reducer(variant, 0, "sum", real)
    running_norm_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                feed(running_total, absolute(x) if p_is_1 else x * x)
            total = outcome(running_total)
            part = total == real(0.0)
            part_2 = sqrt(total)
            norm = select(part, real(INF), total if p_is_1 else part_2)
            for inner in inner_steps(running_norm_grad_sum):
                fetch(X, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_norm_grad_sum, -(y_grad * (x / norm) / norm))
            norm_grad_sum = outcome(running_norm_grad_sum)
            total_grad = select(part, real(0.0), (norm_grad_sum if p_is_1 else real(0.0)) + (real(0.0) if p_is_1 else real(0.5) * norm_grad_sum / part_2))
            part_3 = total_grad != real(0.0)
            part_4 = -total_grad
            for inner in inner_steps():
                x = read(X, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                part_5 = select(part_3, real(0.0) if p_is_1 else total_grad * x, real(0.0))
                write(X_GRAD, inner, y_grad / norm + select(part_3, select(x > real(0.0), total_grad, part_4) if p_is_1 else real(0.0), real(0.0)) + part_5 + part_5)
        return status()

    return kernel
