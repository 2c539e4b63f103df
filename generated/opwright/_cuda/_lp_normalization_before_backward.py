# Generated from normalization/lp_normalization.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpNormalization."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
# total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# y[b, k] = x[b, k] * unit[b] / norm[b]
def lp_normalization_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, UNIT_SUM: GridOperand, TOTAL: GridOperand, Y: GridOperand,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_unit_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_unit_sum = feed(running_unit_sum, inner, x * x)
        unit_sum = outcome(running_unit_sum, outer, 0, 0)
        unit = select(unit_sum > largest_square, shrink, select(unit_sum < least_square, grow, real(1.0)))
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            running_total = feed(running_total, inner, absolute(part) if p_is_1 else part * part)
        total = outcome(running_total, outer, 1, 1)
        norm = select(total == real(0.0), real(INF), total if p_is_1 else sqrt(total))
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            write(Y, inner, part / norm)
        write(UNIT_SUM, outer, unit_sum)
        write(TOTAL, outer, total)

    return kernel
