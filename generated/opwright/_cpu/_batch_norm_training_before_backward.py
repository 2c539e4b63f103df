# Generated from normalization/batch_norm_training.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BatchNormTraining."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# centre[c] = mean(x[b, c] for b in B)
# unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
# var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
# factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
# y[b, c] = (x[b, c] - centre[c]) * factor[c] * gain[c] + bias[c]
# batch_mean[c] = centre[c]
# batch_var[c] = var[c] / unit[c] / unit[c]
def batch_norm_training_before_backward_batch_var_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, BIAS, CENTRE, UNIT_MEAN, VAR, Y, BATCH_MEAN, BATCH_VAR] = operands(variant)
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
            for inner in inner_steps():
                x = read(X, inner, real)
                write(Y, inner, (x - centre) * factor * gain + bias)
            write(CENTRE, outer, centre)
            write(UNIT_MEAN, outer, unit_mean)
            write(VAR, outer, var)
            write(BATCH_MEAN, outer, centre)
            write(BATCH_VAR, outer, var / unit / unit)
        return status()

    return kernel
