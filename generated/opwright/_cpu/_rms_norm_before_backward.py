# Generated from normalization/rms_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RMSNorm."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
# y[b, k] = x[b, k] * factor[b] * gain[k]
def rms_norm_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, UNIT_MEAN, FACTOR_MEAN, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_unit_mean = reducer(variant, 0, "mean", real)
    running_factor_mean = reducer(variant, 1, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_unit_mean):
                x = read(X, inner, real)
                feed(running_unit_mean, x * x)
            unit_mean = outcome(running_unit_mean)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            for inner in inner_steps(running_factor_mean):
                x = read(X, inner, real)
                part_2 = x * unit
                feed(running_factor_mean, part_2 * part_2)
            factor_mean = outcome(running_factor_mean)
            factor = unit * rsqrt(factor_mean + epsilon * unit * unit)
            for inner in inner_steps():
                x = read(X, inner, real)
                gain = read(GAIN, inner, real)
                write(Y, inner, x * factor * gain)
            write(UNIT_MEAN, outer, unit_mean)
            write(FACTOR_MEAN, outer, factor_mean)
        return status()

    return kernel
