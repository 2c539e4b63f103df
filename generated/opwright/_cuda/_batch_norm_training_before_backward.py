# Generated from normalization/batch_norm_training.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNormTraining."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# centre[c] = mean(x[b, c] for b in B)
# unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
# var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
# factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
# y[b, c] = (x[b, c] - centre[c]) * factor[c] * gain[c] + bias[c]
# batch_mean[c] = centre[c]
# batch_var[c] = var[c] / unit[c] / unit[c]
def batch_norm_training_before_backward_batch_var_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, GAIN: GridOperand, BIAS: GridOperand, CENTRE: GridOperand,
        UNIT_MEAN: GridOperand, VAR: GridOperand, Y: GridOperand, BATCH_MEAN: GridOperand,
        BATCH_VAR: GridOperand, epsilon: ThreadTile, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        bias = real(read(BIAS, outer))
        running_centre = start(outer, "mean", real)
        running_unit_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_centre = feed(running_centre, inner, x)
            running_unit_mean = feed(running_unit_mean, inner, x * x)
        centre = outcome(running_centre, outer, 0, 0)
        unit_mean = outcome(running_unit_mean, outer, 0, 1)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_2 = centre * unit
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
            write(Y, inner, (x - centre) * factor * gain + bias)
        write(CENTRE, outer, centre)
        write(UNIT_MEAN, outer, unit_mean)
        write(VAR, outer, var)
        write(BATCH_MEAN, outer, centre)
        write(BATCH_VAR, outer, var / unit / unit)

    return kernel
