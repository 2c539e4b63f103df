# Generated from pooling/lp_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpPoolBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, int64, power, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
def lp_pool_backward_peak_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, PEAK: GridOperand) -> None:
        outer = outer_place(nest)
        running_peak = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_peak = feed(running_peak, inner, absolute(x))
        peak = outcome(running_peak, outer, 0, 0)
        write(PEAK, outer, peak)

    return kernel


# unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else 1
def lp_pool_backward_unit_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, PEAK: GridOperand, UNIT: GridOperand, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        peak = real(read(PEAK, outer))
        part = peak * peak
        unit = (
            select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            if p_is_2
            else select((real(0.0) < peak) & (peak < real(INF)), peak, real(1.0))
        )
        write(UNIT, outer, unit)

    return kernel


# total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) ** p
#     for s in window(q))
def lp_pool_backward_total_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, UNIT: GridOperand, TOTAL: GridOperand, p: ThreadTile) -> None:
        outer = outer_place(nest)
        unit = real(read(UNIT, outer))
        p_as_real = real(p)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            running_total = feed(
                running_total, inner, part * part if p_is_2 else power(absolute(x / unit), p_as_real),
            )
        total = outcome(running_total, outer, 0, 0)
        write(TOTAL, outer, total)

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_total_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, TOTAL: GridOperand, Y_GRAD: GridOperand, UNIT: GridOperand, TOTAL_GRAD: GridOperand,
        p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total = real(read(TOTAL, outer))
        part = total != real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        unit = real(read(UNIT, outer))
        part_2 = real(1.0) / real(p)
        total_grad = (
            (select(part, real(0.5) * (y_grad / unit) / sqrt(total), real(0.0)) if p_is_2 else real(0.0))
            + (
                real(0.0)
                if p_is_2
                else select(
                    part,
                    y_grad
                    * unit
                    * select(part_2 != real(0.0), part_2 * power(total, part_2 - real(1.0)), real(0.0)),
                    real(0.0),
                )
            )
        )
        write(TOTAL_GRAD, outer, total_grad)

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_x_grad_windows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD: GridOperand, X: GridOperand, UNIT: GridOperand,
        X_GRAD_WINDOWS: GridOperand, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part_2 = p != int64(0)
        p_as_real = real(p)
        part_3 = real(p - int64(1))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_grad = real(read(TOTAL_GRAD, inner))
            unit = real(read(UNIT, inner))
            part = x / unit
            part_4 = total_grad * select(part_2, p_as_real * power(absolute(part), part_3), real(0.0))
            running_x_grad_windows = feed(
                running_x_grad_windows,
                inner,
                select(
                    total_grad != real(0.0),
                    (total_grad * (real(2.0) * (x * unit)) * unit if p_is_2 else real(0.0))
                    + (
                        real(0.0)
                        if p_is_2
                        else select(
                            part != real(0.0),
                            select(
                                (part > real(0.0)) | (part == real(0.0)) & (real(1.0) / unit < real(0.0)),
                                part_4,
                                -part_4,
                            )
                            / unit,
                            real(0.0),
                        )
                    ),
                    real(0.0),
                ),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD_WINDOWS, outer, x_grad_windows)

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
# the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n,
#     c, q] < inf else 1
# the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
def lp_pool_backward_peak_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD: GridOperand, X: GridOperand, UNIT: GridOperand, Y_GRAD: GridOperand,
        TOTAL: GridOperand, PEAK: GridOperand, S: GridOperand, PEAK_GRAD: GridOperand,
        PEAK_WINNER: GridOperand, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_grad = real(read(TOTAL_GRAD, outer))
        part = total_grad != real(0.0)
        unit = real(read(UNIT, outer))
        part_3 = real(1.0) / unit < real(0.0)
        part_4 = p != int64(0)
        p_as_real = real(p)
        part_5 = real(p - int64(1))
        y_grad = real(read(Y_GRAD, outer))
        total = real(read(TOTAL, outer))
        peak = real(read(PEAK, outer))
        running_unit_grad_windows = start(outer, "sum", real)
        running_peak_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x / unit
            part_6 = total_grad * select(part_4, p_as_real * power(absolute(part_2), part_5), real(0.0))
            s = int64(read(S, inner))
            running_unit_grad_windows = feed(
                running_unit_grad_windows,
                inner,
                select(
                    part,
                    (total_grad * (real(2.0) * (x * unit)) * x if p_is_2 else real(0.0))
                    + (
                        real(0.0)
                        if p_is_2
                        else select(
                            part_2 != real(0.0),
                            -(
                                select((part_2 > real(0.0)) | (part_2 == real(0.0)) & part_3, part_6, -part_6)
                                * part_2
                                / unit
                            ),
                            real(0.0),
                        )
                    ),
                    real(0.0),
                ),
            )
            running_peak_winner = feed(running_peak_winner, inner, absolute(x), s)
        unit_grad_windows = outcome(running_unit_grad_windows, outer, 0, 0)
        peak_winner = outcome(running_peak_winner, outer, 0, 1)
        unit_grad = (
            (-(y_grad * (sqrt(total) / unit) / unit) if p_is_2 else real(0.0))
            + (real(0.0) if p_is_2 else y_grad * power(total, real(1.0) / p_as_real))
            + unit_grad_windows
        )
        peak_grad = select(
            unit_grad != real(0.0),
            real(0.0) if p_is_2 else select((real(0.0) < peak) & (peak < real(INF)), unit_grad, real(0.0)),
            real(0.0),
        )
        write(PEAK_GRAD, outer, peak_grad)
        write(PEAK_WINNER, outer, peak_winner)

    return kernel


# the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
# the gradient of x
def lp_pool_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PEAK_GRAD: GridOperand, S: GridOperand, PEAK_WINNER: GridOperand, X: GridOperand,
        X_GRAD_WINDOWS_2: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        s = int64(read(S, outer))
        x = real(read(X, outer))
        part = x != real(0.0)
        part_2 = x > real(0.0)
        x_grad_windows_2 = real(read(X_GRAD_WINDOWS_2, outer))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            peak_grad = real(read(PEAK_GRAD, inner))
            peak_winner = int64(read(PEAK_WINNER, inner))
            running_x_grad_windows = feed(
                running_x_grad_windows,
                inner,
                select(
                    peak_grad != real(0.0),
                    select(
                        s == peak_winner,
                        select(part, select(part_2, peak_grad, -peak_grad), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD, outer, x_grad_windows_2 + x_grad_windows)

    return kernel
