# Generated from normalization/layer_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LayerNorm."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# centre[b] = mean(x[b, k] for k in K)
# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
# var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
# factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * unit[b])
# y[b, k] = (x[b, k] - centre[b]) * factor[b] * gain[k] + bias[k]
def layer_norm_before_backward_y_nest(variant: Variant) -> Any:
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
            for inner in inner_steps():
                x = read(X, inner, real)
                gain = read(GAIN, inner, real)
                bias = read(BIAS, inner, real)
                write(Y, inner, (x - centre) * factor * gain + bias)
            write(CENTRE, outer, centre)
            write(UNIT_MEAN, outer, unit_mean)
            write(VAR, outer, var)
        return status()

    return kernel
