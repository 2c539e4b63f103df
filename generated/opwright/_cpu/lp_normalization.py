# Generated from normalization/lp_normalization.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LpNormalization."""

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
from opwright_runtime._jit.primitives import INF, absolute, converter, select, sqrt


# total[b] = sum(abs(x[b, k]) if p == 1 else x[b, k] * x[b, k] for k in K)
# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# y[b, k] = x[b, k] / norm[b]
def lp_normalization_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                feed(running_total, absolute(x) if p_is_1 else x * x)
            total = outcome(running_total)
            norm = select(total == real(0.0), real(INF), total if p_is_1 else sqrt(total))
            for inner in inner_steps():
                x = read(X, inner, real)
                write(Y, inner, x / norm)
        return status()

    return kernel
