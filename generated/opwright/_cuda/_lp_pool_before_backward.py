# Generated from pooling/lp_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpPool."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, power, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
# unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else 1
# total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) ** p
#     for s in window(q))
# y[n, c, q] = sqrt(total[n, c, q]) / unit[n, c, q] if p == 2 else total[n, c, q] ** (1 / p) * unit[n, c, q]
def lp_pool_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y: GridOperand, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        p_as_real = real(p)
        running_peak = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_peak = feed(running_peak, inner, absolute(x))
        peak = outcome(running_peak, outer, 0, 0)
        part = peak * peak
        unit = (
            select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            if p_is_2
            else select((real(0.0) < peak) & (peak < real(INF)), peak, real(1.0))
        )
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            running_total = feed(
                running_total, inner, part_2 * part_2 if p_is_2 else power(absolute(x / unit), p_as_real),
            )
        total = outcome(running_total, outer, 1, 1)
        write(Y, outer, sqrt(total) / unit if p_is_2 else power(total, real(1.0) / p_as_real) * unit)

    return kernel
