# Generated from normalization/batch_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNorm."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
def batch_norm_factor_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GAIN, RUNNING_VAR, FACTOR] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            gain = read(GAIN, outer, real)
            running_var = read(RUNNING_VAR, outer, real)
            factor = gain * rsqrt(running_var + epsilon)
            write(FACTOR, outer, factor)
        return status()

    return kernel


# y[b, c] = (x[b, c] - running_mean[c]) * factor[c] + bias[c]
def batch_norm_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, RUNNING_MEAN, FACTOR, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            running_mean = read(RUNNING_MEAN, outer, real)
            factor = read(FACTOR, outer, real)
            bias = read(BIAS, outer, real)
            write(Y, outer, (x - running_mean) * factor + bias)
        return status()

    return kernel
