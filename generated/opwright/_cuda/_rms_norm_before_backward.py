# Generated from normalization/rms_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSNorm."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
# y[b, k] = x[b, k] * factor[b] * gain[k]
def rms_norm_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, GAIN: GridOperand, UNIT_MEAN: GridOperand, FACTOR_MEAN: GridOperand,
        Y: GridOperand, epsilon: ThreadTile, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_unit_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_unit_mean = feed(running_unit_mean, inner, x * x)
        unit_mean = outcome(running_unit_mean, outer, 0, 0)
        part = unit_mean + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        running_factor_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            running_factor_mean = feed(running_factor_mean, inner, part_2 * part_2)
        factor_mean = outcome(running_factor_mean, outer, 1, 1)
        factor = unit * rsqrt(factor_mean + epsilon * unit * unit)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            gain = real(read(GAIN, inner))
            write(Y, inner, x * factor * gain)
        write(UNIT_MEAN, outer, unit_mean)
        write(FACTOR_MEAN, outer, factor_mean)

    return kernel
