# Generated from normalization/instance_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of InstanceNorm."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# centre[n, c] = mean(x[n, c, s] for s in S)
# unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
# var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
# factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c] *
#     unit[n, c])
# y[n, c, s] = (x[n, c, s] - centre[n, c]) * (factor[n, c] * gain[c]) + bias[c]
def instance_norm_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, BIAS, CENTRE, UNIT_MEAN, VAR, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_centre = reducer(variant, 0, "mean", real)
    running_unit_mean = reducer(variant, 1, "mean", real)
    running_var = reducer(variant, 2, "mean", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        for outer in outer_steps(lo, hi):
            gain = read(GAIN, outer, real)
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_centre, running_unit_mean):
                x = read(X, inner, real)
                feed(running_centre, x)
                feed(running_unit_mean, x * x)
            centre = outcome(running_centre)
            unit_mean = outcome(running_unit_mean)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_2 = centre * unit
            for inner in inner_steps(running_var):
                x = read(X, inner, real)
                part_3 = x * unit - part_2
                feed(running_var, part_3 * part_3)
            var = outcome(running_var)
            factor = select(var == real(0.0), rsqrt(epsilon), unit * rsqrt(var + epsilon * unit * unit))
            part_4 = factor * gain
            for inner in inner_steps():
                x = read(X, inner, real)
                write(Y, inner, (x - centre) * part_4 + bias)
            write(CENTRE, outer, centre)
            write(UNIT_MEAN, outer, unit_mean)
            write(VAR, outer, var)
        return status()

    return kernel
