# Generated from normalization/group_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GroupNorm."""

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
from opwright_runtime._jit.primitives import converter, rsqrt


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# var[n, g] = mean((x[n, g, c, s] - mu[n, g]) ** 2 for c in C for s in S)
# y[n, g, c, s] = (x[n, g, c, s] - mu[n, g]) * rsqrt(var[n, g] + epsilon) * gain[g, c] + bias[g, c]
def group_norm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_mu = reducer(variant, 0, "mean", real)
    running_var = reducer(variant, 1, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_mu):
                x = read(X, inner, real)
                feed(running_mu, x)
            mu = outcome(running_mu)
            for inner in inner_steps(running_var):
                x = read(X, inner, real)
                part = x - mu
                feed(running_var, part * part)
            var = outcome(running_var)
            part_2 = rsqrt(var + epsilon)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - mu
                gain = read(GAIN, inner, real)
                bias = read(BIAS, inner, real)
                write(Y, inner, part * part_2 * gain + bias)
        return status()

    return kernel
