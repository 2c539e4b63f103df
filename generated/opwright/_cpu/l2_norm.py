# Generated from normalization/l2_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of L2Norm."""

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
from opwright_runtime._jit.primitives import converter, maximum, rsqrt


# factor[b] = rsqrt(max(sum(x[b, k] * x[b, k] for k in K), epsilon))
# y[b, k] = x[b, k] * factor[b]
def l2_norm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_factor_sum):
                x = read(X, inner, real)
                feed(running_factor_sum, x * x)
            factor_sum = outcome(running_factor_sum)
            factor = rsqrt(maximum(factor_sum, epsilon))
            for inner in inner_steps():
                x = read(X, inner, real)
                write(Y, inner, x * factor)
        return status()

    return kernel
