# Generated from normalization/rms_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSNorm."""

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


# power[b] = mean(x[b, k] ** 2 for k in K)
# y[b, k] = x[b, k] * rsqrt(power[b] + epsilon) * gain[k]
def rms_norm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_power_2 = reducer(variant, 0, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_power_2):
                x = read(X, inner, real)
                feed(running_power_2, x * x)
            power_2 = outcome(running_power_2)
            part = rsqrt(power_2 + epsilon)
            for inner in inner_steps():
                x = read(X, inner, real)
                gain = read(GAIN, inner, real)
                write(Y, inner, x * part * gain)
        return status()

    return kernel
