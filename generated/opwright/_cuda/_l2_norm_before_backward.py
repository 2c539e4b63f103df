# Generated from normalization/l2_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of L2Norm."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
# y[b, k] = x[b, k] * unit[b] * factor[b]
def l2_norm_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, UNIT_SUM: GridOperand, FACTOR_SUM: GridOperand, Y: GridOperand,
        epsilon: ThreadTile, largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile,
        grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_unit_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_unit_sum = feed(running_unit_sum, inner, x * x)
        unit_sum = outcome(running_unit_sum, outer, 0, 0)
        part = unit_sum + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        running_factor_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            running_factor_sum = feed(running_factor_sum, inner, part_2 * part_2)
        factor_sum = outcome(running_factor_sum, outer, 1, 1)
        factor = rsqrt(maximum(factor_sum, epsilon * unit * unit))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            write(Y, inner, part_2 * factor)
        write(UNIT_SUM, outer, unit_sum)
        write(FACTOR_SUM, outer, factor_sum)

    return kernel
