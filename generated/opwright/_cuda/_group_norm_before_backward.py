# Generated from normalization/group_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GroupNorm."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
# var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
# factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g] *
#     unit[n, g])
# y[n, g, c, s] = (x[n, g, c, s] - mu[n, g]) * factor[n, g] * gain[g, c] + bias[g, c]
def group_norm_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, GAIN: GridOperand, BIAS: GridOperand, MU: GridOperand,
        UNIT_MEAN: GridOperand, VAR: GridOperand, Y: GridOperand, epsilon: ThreadTile,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_mu = start(outer, "mean", real)
        running_unit_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_mu = feed(running_mu, inner, x)
            running_unit_mean = feed(running_unit_mean, inner, x * x)
        mu = outcome(running_mu, outer, 0, 0)
        unit_mean = outcome(running_unit_mean, outer, 0, 1)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_2 = mu * unit
        running_var = start(outer, "mean", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x * unit - part_2
            running_var = feed(running_var, inner, part_3 * part_3)
        var = outcome(running_var, outer, 1, 2)
        factor = select(var == real(0.0), rsqrt(epsilon), unit * rsqrt(var + epsilon * unit * unit))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            gain = real(read(GAIN, inner))
            bias = real(read(BIAS, inner))
            write(Y, inner, (x - mu) * factor * gain + bias)
        write(MU, outer, mu)
        write(UNIT_MEAN, outer, unit_mean)
        write(VAR, outer, var)

    return kernel
