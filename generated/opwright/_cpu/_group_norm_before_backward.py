# Generated from normalization/group_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GroupNorm."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
# var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
# factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g] *
#     unit[n, g])
# y[n, g, c, s] = (x[n, g, c, s] - mu[n, g]) * factor[n, g] * gain[g, c] + bias[g, c]
def group_norm_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GAIN, BIAS, MU, UNIT_MEAN, VAR, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_mu = reducer(variant, 0, "mean", real)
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
            for inner in inner_steps(running_mu, running_unit_mean):
                x = read(X, inner, real)
                feed(running_mu, x)
                feed(running_unit_mean, x * x)
            mu = outcome(running_mu)
            unit_mean = outcome(running_unit_mean)
            part = unit_mean + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            part_2 = mu * unit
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
                write(Y, inner, (x - mu) * factor * gain + bias)
            write(MU, outer, mu)
            write(UNIT_MEAN, outer, unit_mean)
            write(VAR, outer, var)
        return status()

    return kernel
