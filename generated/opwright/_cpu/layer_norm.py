# Generated from normalization/layer_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LayerNorm."""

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


# centre[b] = mean(x[b, k] for k in K)
# factor[b] = rsqrt(mean((x[b, k] - centre[b]) ** 2 for k in K) + epsilon)
# y[b, k] = (x[b, k] - centre[b]) * factor[b] * gain[k] + bias[k]
def layer_norm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)
    running_factor_mean = reducer(variant, 1, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_centre):
                x = read(X, inner, real)
                feed(running_centre, x)
            centre = outcome(running_centre)
            for inner in inner_steps(running_factor_mean):
                x = read(X, inner, real)
                part = x - centre
                feed(running_factor_mean, part * part)
            factor_mean = outcome(running_factor_mean)
            factor = rsqrt(factor_mean + epsilon)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x - centre
                gain = read(GAIN, inner, real)
                bias = read(BIAS, inner, real)
                write(Y, inner, part * factor * gain + bias)
        return status()

    return kernel
