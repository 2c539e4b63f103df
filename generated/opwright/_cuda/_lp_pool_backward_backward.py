# Generated from pooling/lp_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpPoolBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, int64, power, select, sqrt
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
# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
# the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n,
#     c, q] < inf else 1
# the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
# the gradient through the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
# the gradient through the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n,
#     c, q] if 0 < peak[n, c, q] < inf else 1
# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_unit_grad_windows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, S: GridOperand, X_GRAD_GRAD: GridOperand,
        PEAK: GridOperand, UNIT: GridOperand, TOTAL: GridOperand, TOTAL_GRAD: GridOperand,
        UNIT_GRAD_GRAD: GridOperand, UNIT_GRAD_WINDOWS: GridOperand, largest_square: ThreadTile,
        shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        p_as_real = real(p)
        y_grad = real(read(Y_GRAD, outer))
        part_9 = real(1.0) / p_as_real
        part_14 = p != int64(0)
        part_15 = p - int64(1)
        part_15_as_real = real(part_15)
        part_27 = part_15 != int64(0)
        part_28 = real(part_15 - int64(1))
        running_peak = start(outer, "max", real)
        running_peak_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = absolute(x)
            s = int64(read(S, inner))
            running_peak = feed(running_peak, inner, part)
            running_peak_winner = feed(running_peak_winner, inner, part, s)
        peak = outcome(running_peak, outer, 0, 0)
        peak_winner = outcome(running_peak_winner, outer, 0, 1)
        part_2 = peak * peak
        part_3 = (real(0.0) < peak) & (peak < real(INF))
        unit = (
            select(part_2 > largest_square, shrink, select(part_2 < least_square, grow, real(1.0)))
            if p_is_2
            else select(part_3, peak, real(1.0))
        )
        part_12 = real(1.0) / unit < real(0.0)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_4 = x * unit
            part_5 = x / unit
            part_6 = absolute(part_5)
            running_total = feed(
                running_total, inner, part_4 * part_4 if p_is_2 else power(part_6, p_as_real),
            )
        total = outcome(running_total, outer, 1, 2)
        part_7 = total != real(0.0)
        part_8 = sqrt(total)
        total_grad = (
            (select(part_7, real(0.5) * (y_grad / unit) / part_8, real(0.0)) if p_is_2 else real(0.0))
            + (
                real(0.0)
                if p_is_2
                else select(
                    part_7,
                    y_grad
                    * unit
                    * select(part_9 != real(0.0), part_9 * power(total, part_9 - real(1.0)), real(0.0)),
                    real(0.0),
                )
            )
        )
        part_10 = total_grad != real(0.0)
        running_unit_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_4 = x * unit
            part_5 = x / unit
            part_6 = absolute(part_5)
            part_11 = part_5 != real(0.0)
            part_13 = (part_5 > real(0.0)) | (part_5 == real(0.0)) & part_12
            part_16 = total_grad * select(part_14, p_as_real * power(part_6, part_15_as_real), real(0.0))
            part_17 = select(part_13, part_16, -part_16)
            part_18 = part_17 * part_5 / unit
            running_unit_grad_windows = feed(
                running_unit_grad_windows,
                inner,
                select(
                    part_10,
                    (total_grad * (real(2.0) * part_4) * x if p_is_2 else real(0.0))
                    + (real(0.0) if p_is_2 else select(part_11, -part_18, real(0.0))),
                    real(0.0),
                ),
            )
        unit_grad_windows = outcome(running_unit_grad_windows, outer, 2, 3)
        unit_grad = (
            (-(y_grad * (part_8 / unit) / unit) if p_is_2 else real(0.0))
            + (real(0.0) if p_is_2 else y_grad * power(total, part_9))
            + unit_grad_windows
        )
        part_19 = unit_grad != real(0.0)
        peak_grad = select(part_19, real(0.0) if p_is_2 else select(part_3, unit_grad, real(0.0)), real(0.0))
        part_20 = peak_grad != real(0.0)
        running_peak_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            s = int64(read(S, inner))
            part_21 = x > real(0.0)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_peak_grad_grad_windows = feed(
                running_peak_grad_grad_windows,
                inner,
                select(
                    part_20,
                    select(
                        s == peak_winner,
                        select(
                            x != real(0.0),
                            select(part_21, x_grad_grad, real(0.0))
                            + select(part_21, real(0.0), -x_grad_grad),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        peak_grad_grad_windows = outcome(running_peak_grad_grad_windows, outer, 3, 4)
        unit_grad_grad = select(
            peak_grad_grad_windows != real(0.0),
            select(
                part_19,
                real(0.0) if p_is_2 else select(part_3, peak_grad_grad_windows, real(0.0)),
                real(0.0),
            ),
            real(0.0),
        )
        part_22 = unit_grad_grad != real(0.0)
        part_23 = -unit_grad_grad
        part_24 = part_23 / unit
        running_unit_grad_windows_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_5 = x / unit
            part_6 = absolute(part_5)
            part_11 = part_5 != real(0.0)
            part_13 = (part_5 > real(0.0)) | (part_5 == real(0.0)) & part_12
            part_16 = total_grad * select(part_14, p_as_real * power(part_6, part_15_as_real), real(0.0))
            part_17 = select(part_13, part_16, -part_16)
            part_18 = part_17 * part_5 / unit
            part_25 = part_24 * part_5
            part_26 = select(part_13, part_25, real(0.0)) + select(part_13, real(0.0), -part_25)
            part_29 = (
                part_26
                * total_grad
                * p_as_real
                * select(part_27, part_15_as_real * power(part_6, part_28), real(0.0))
            )
            running_unit_grad_windows_2 = feed(
                running_unit_grad_windows_2,
                inner,
                select(
                    part_22,
                    select(
                        part_10,
                        (unit_grad_grad * x * total_grad * real(2.0) * x if p_is_2 else real(0.0))
                        + (real(0.0) if p_is_2 else select(part_11, -(part_23 * part_18 / unit), real(0.0)))
                        + (
                            real(0.0)
                            if p_is_2
                            else select(
                                part_11,
                                -(
                                    (
                                        part_24 * part_17
                                        + select(
                                            part_26 != real(0.0),
                                            select(
                                                part_14,
                                                select(
                                                    part_11, select(part_13, part_29, -part_29), real(0.0),
                                                ),
                                                real(0.0),
                                            ),
                                            real(0.0),
                                        )
                                    )
                                    * part_5
                                    / unit
                                ),
                                real(0.0),
                            )
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        unit_grad_windows_2 = outcome(running_unit_grad_windows_2, outer, 4, 5)
        write(PEAK, outer, peak)
        write(UNIT, outer, unit)
        write(TOTAL, outer, total)
        write(TOTAL_GRAD, outer, total_grad)
        write(UNIT_GRAD_GRAD, outer, unit_grad_grad)
        write(UNIT_GRAD_WINDOWS, outer, unit_grad_windows_2)

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_x_grad_windows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, UNIT_GRAD_GRAD: GridOperand, TOTAL_GRAD: GridOperand, X: GridOperand,
        UNIT: GridOperand, X_GRAD_WINDOWS: GridOperand, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part_5 = p != int64(0)
        p_as_real = real(p)
        part_7 = p - int64(1)
        part_7_as_real = real(part_7)
        part_11 = part_7 != int64(0)
        part_12 = real(part_7 - int64(1))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            unit_grad_grad = real(read(UNIT_GRAD_GRAD, inner))
            total_grad = real(read(TOTAL_GRAD, inner))
            unit = real(read(UNIT, inner))
            part = x / unit
            part_2 = part != real(0.0)
            part_3 = -unit_grad_grad / unit
            part_4 = (part > real(0.0)) | (part == real(0.0)) & (real(1.0) / unit < real(0.0))
            part_6 = absolute(part)
            part_8 = total_grad * select(part_5, p_as_real * power(part_6, part_7_as_real), real(0.0))
            part_9 = part_3 * part
            part_10 = select(part_4, part_9, real(0.0)) + select(part_4, real(0.0), -part_9)
            part_13 = (
                part_10
                * total_grad
                * p_as_real
                * select(part_11, part_7_as_real * power(part_6, part_12), real(0.0))
            )
            running_x_grad_windows = feed(
                running_x_grad_windows,
                inner,
                select(
                    unit_grad_grad != real(0.0),
                    select(
                        total_grad != real(0.0),
                        (unit_grad_grad * (total_grad * (real(2.0) * (x * unit))) if p_is_2 else real(0.0))
                        + (unit_grad_grad * x * total_grad * real(2.0) * unit if p_is_2 else real(0.0))
                        + (
                            real(0.0)
                            if p_is_2
                            else select(
                                part_2,
                                (
                                    part_3 * select(part_4, part_8, -part_8)
                                    + select(
                                        part_10 != real(0.0),
                                        select(
                                            part_5,
                                            select(part_2, select(part_4, part_13, -part_13), real(0.0)),
                                            real(0.0),
                                        ),
                                        real(0.0),
                                    )
                                )
                                / unit,
                                real(0.0),
                            )
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD_WINDOWS, outer, x_grad_windows)

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_total_grad_grad_windows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, UNIT_GRAD_GRAD: GridOperand, TOTAL_GRAD: GridOperand, X: GridOperand,
        UNIT: GridOperand, TOTAL_GRAD_GRAD_WINDOWS: GridOperand, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        unit_grad_grad = real(read(UNIT_GRAD_GRAD, outer))
        part = unit_grad_grad != real(0.0)
        total_grad = real(read(TOTAL_GRAD, outer))
        part_2 = total_grad != real(0.0)
        unit = real(read(UNIT, outer))
        part_4 = real(1.0) / unit < real(0.0)
        part_6 = -unit_grad_grad / unit
        part_9 = p != int64(0)
        p_as_real = real(p)
        part_10 = real(p - int64(1))
        running_total_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_3 = x / unit
            part_5 = (part_3 > real(0.0)) | (part_3 == real(0.0)) & part_4
            part_7 = part_6 * part_3
            part_8 = select(part_5, part_7, real(0.0)) + select(part_5, real(0.0), -part_7)
            running_total_grad_grad_windows = feed(
                running_total_grad_grad_windows,
                inner,
                select(
                    part,
                    select(
                        part_2,
                        (unit_grad_grad * x * (real(2.0) * (x * unit)) if p_is_2 else real(0.0))
                        + (
                            real(0.0)
                            if p_is_2
                            else select(
                                part_3 != real(0.0),
                                select(
                                    part_8 != real(0.0),
                                    part_8
                                    * select(part_9, p_as_real * power(absolute(part_3), part_10), real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            )
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        total_grad_grad_windows = outcome(running_total_grad_grad_windows, outer, 0, 0)
        write(TOTAL_GRAD_GRAD_WINDOWS, outer, total_grad_grad_windows)

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_x_grad_windows_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, UNIT: GridOperand, X: GridOperand,
        X_GRAD_WINDOWS: GridOperand, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        x = real(read(X, outer))
        part_6 = p != int64(0)
        p_as_real = real(p)
        part_7 = p - int64(1)
        part_8 = part_7 != int64(0)
        part_7_as_real = real(part_7)
        part_9 = real(part_7 - int64(1))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_grad = real(read(TOTAL_GRAD, inner))
            unit = real(read(UNIT, inner))
            part = x / unit
            part_2 = part != real(0.0)
            part_3 = (part > real(0.0)) | (part == real(0.0)) & (real(1.0) / unit < real(0.0))
            part_4 = x_grad_grad / unit
            part_5 = select(part_3, part_4, real(0.0)) + select(part_3, real(0.0), -part_4)
            part_10 = (
                part_5
                * total_grad
                * p_as_real
                * select(part_8, part_7_as_real * power(absolute(part), part_9), real(0.0))
            )
            running_x_grad_windows = feed(
                running_x_grad_windows,
                inner,
                select(
                    total_grad != real(0.0),
                    (x_grad_grad * unit * total_grad * real(2.0) * unit if p_is_2 else real(0.0))
                    + (
                        real(0.0)
                        if p_is_2
                        else select(
                            part_2,
                            select(
                                part_5 != real(0.0),
                                select(
                                    part_6,
                                    select(part_2, select(part_3, part_10, -part_10) / unit, real(0.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        )
                    ),
                    real(0.0),
                ),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD_WINDOWS, outer, x_grad_windows)

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_total_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest,
        TOTAL_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand,
        X: GridOperand,
        UNIT: GridOperand,
        TOTAL_GRAD_GRAD_WINDOWS_2: GridOperand,
        UNIT_GRAD_GRAD: GridOperand,
        TOTAL: GridOperand,
        Y_GRAD: GridOperand,
        UNIT_GRAD_WINDOWS: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand,
        TOTAL_GRAD_2: GridOperand,
        p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_grad = real(read(TOTAL_GRAD, outer))
        part = total_grad != real(0.0)
        unit = real(read(UNIT, outer))
        part_6 = real(1.0) / unit < real(0.0)
        part_8 = p != int64(0)
        p_as_real = real(p)
        part_10 = p - int64(1)
        part_10_as_real = real(part_10)
        part_16 = part_10 != int64(0)
        part_17 = real(part_10 - int64(1))
        total_grad_grad_windows_2 = real(read(TOTAL_GRAD_GRAD_WINDOWS_2, outer))
        unit_grad_grad = real(read(UNIT_GRAD_GRAD, outer))
        part_19 = unit_grad_grad != real(0.0)
        total = real(read(TOTAL, outer))
        part_20 = total != real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        part_21 = sqrt(total)
        part_22 = real(1.0) / p_as_real
        part_23 = part_22 != real(0.0)
        part_24 = part_22 - real(1.0)
        running_unit_grad_windows = start(outer, "sum", real)
        running_total_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            x = real(read(X, inner))
            part_2 = real(2.0) * (x * unit)
            part_3 = x_grad_grad * unit
            part_4 = x / unit
            part_5 = part_4 != real(0.0)
            part_7 = (part_4 > real(0.0)) | (part_4 == real(0.0)) & part_6
            part_9 = absolute(part_4)
            part_11 = select(part_8, p_as_real * power(part_9, part_10_as_real), real(0.0))
            part_12 = total_grad * part_11
            part_13 = x_grad_grad / unit
            part_14 = select(part_7, part_13, real(0.0)) + select(part_7, real(0.0), -part_13)
            part_15 = part_14 != real(0.0)
            part_18 = (
                part_14
                * total_grad
                * p_as_real
                * select(part_16, part_10_as_real * power(part_9, part_17), real(0.0))
            )
            running_unit_grad_windows = feed(
                running_unit_grad_windows,
                inner,
                select(
                    part,
                    (x_grad_grad * (total_grad * part_2) if p_is_2 else real(0.0))
                    + (part_3 * total_grad * real(2.0) * x if p_is_2 else real(0.0))
                    + (
                        real(0.0)
                        if p_is_2
                        else select(
                            part_5,
                            -(x_grad_grad * (select(part_7, part_12, -part_12) / unit) / unit),
                            real(0.0),
                        )
                    )
                    + (
                        real(0.0)
                        if p_is_2
                        else select(
                            part_5,
                            select(
                                part_15,
                                select(
                                    part_8,
                                    select(
                                        part_5,
                                        -(select(part_7, part_18, -part_18) * part_4 / unit),
                                        real(0.0),
                                    ),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        )
                    ),
                    real(0.0),
                ),
            )
            running_total_grad_grad_windows = feed(
                running_total_grad_grad_windows,
                inner,
                select(
                    part,
                    (part_3 * part_2 if p_is_2 else real(0.0))
                    + (
                        real(0.0)
                        if p_is_2
                        else select(part_5, select(part_15, part_14 * part_11, real(0.0)), real(0.0))
                    ),
                    real(0.0),
                ),
            )
        unit_grad_windows = outcome(running_unit_grad_windows, outer, 0, 0)
        total_grad_grad_windows = outcome(running_total_grad_grad_windows, outer, 0, 1)
        total_grad_grad = total_grad_grad_windows_2 + total_grad_grad_windows
        part_25 = total_grad_grad != real(0.0)
        total_grad_2 = (
            select(
                part_19,
                select(part_20, real(0.5) * (-unit_grad_grad / unit * y_grad / unit) / part_21, real(0.0))
                if p_is_2
                else real(0.0),
                real(0.0),
            )
            + select(
                part_19,
                real(0.0)
                if p_is_2
                else select(
                    part_20,
                    unit_grad_grad * y_grad * select(part_23, part_22 * power(total, part_24), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_25,
                select(
                    part_20,
                    select(
                        part_20,
                        real(0.5)
                        * -(total_grad_grad * (real(0.5) * (y_grad / unit) / part_21) / part_21)
                        / part_21,
                        real(0.0),
                    ),
                    real(0.0),
                )
                if p_is_2
                else real(0.0),
                real(0.0),
            )
            + select(
                part_25,
                real(0.0)
                if p_is_2
                else select(
                    part_20,
                    select(
                        part_23,
                        select(
                            part_20,
                            total_grad_grad
                            * (y_grad * unit)
                            * part_22
                            * select(
                                part_24 != real(0.0), part_24 * power(total, part_24 - real(1.0)), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        write(UNIT_GRAD_WINDOWS, outer, unit_grad_windows)
        write(TOTAL_GRAD_GRAD, outer, total_grad_grad)
        write(TOTAL_GRAD_2, outer, total_grad_2)

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_x_grad_windows_3_nest(variant: GridVariant) -> Any:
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
def lp_pool_backward_backward_peak_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD: GridOperand, X: GridOperand, UNIT: GridOperand,
        UNIT_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, TOTAL: GridOperand,
        UNIT_GRAD_WINDOWS_2: GridOperand, UNIT_GRAD_WINDOWS_3: GridOperand, TOTAL_GRAD_GRAD: GridOperand,
        PEAK: GridOperand, S: GridOperand, PEAK_GRAD: GridOperand, PEAK_WINNER: GridOperand, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_grad = real(read(TOTAL_GRAD, outer))
        part = total_grad != real(0.0)
        unit = real(read(UNIT, outer))
        part_3 = real(1.0) / unit < real(0.0)
        part_4 = p != int64(0)
        p_as_real = real(p)
        part_5 = real(p - int64(1))
        unit_grad_grad = real(read(UNIT_GRAD_GRAD, outer))
        part_7 = unit_grad_grad != real(0.0)
        part_8 = -unit_grad_grad
        y_grad = real(read(Y_GRAD, outer))
        total = real(read(TOTAL, outer))
        part_9 = sqrt(total)
        part_10 = part_9 / unit
        unit_grad_windows_2 = real(read(UNIT_GRAD_WINDOWS_2, outer))
        unit_grad_windows_3 = real(read(UNIT_GRAD_WINDOWS_3, outer))
        total_grad_grad = real(read(TOTAL_GRAD_GRAD, outer))
        part_11 = total_grad_grad != real(0.0)
        part_12 = total != real(0.0)
        part_13 = real(1.0) / p_as_real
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
            select(part_7, -(part_8 * (y_grad * part_10 / unit) / unit) if p_is_2 else real(0.0), real(0.0))
            + select(part_7, -(part_8 / unit * y_grad * part_10 / unit) if p_is_2 else real(0.0), real(0.0))
            + unit_grad_windows_2
            + unit_grad_windows_3
            + select(
                part_11,
                select(part_12, -(total_grad_grad / part_9 * real(0.5) * (y_grad / unit) / unit), real(0.0))
                if p_is_2
                else real(0.0),
                real(0.0),
            )
            + select(
                part_11,
                real(0.0)
                if p_is_2
                else select(
                    part_12,
                    total_grad_grad
                    * select(part_13 != real(0.0), part_13 * power(total, part_13 - real(1.0)), real(0.0))
                    * y_grad,
                    real(0.0),
                ),
                real(0.0),
            )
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
def lp_pool_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PEAK_GRAD: GridOperand, S: GridOperand, PEAK_WINNER: GridOperand, X: GridOperand,
        X_GRAD_WINDOWS_2: GridOperand, X_GRAD_WINDOWS_3: GridOperand, X_GRAD_WINDOWS_4: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        s = int64(read(S, outer))
        x = real(read(X, outer))
        part = x != real(0.0)
        part_2 = x > real(0.0)
        x_grad_windows_2 = real(read(X_GRAD_WINDOWS_2, outer))
        x_grad_windows_3 = real(read(X_GRAD_WINDOWS_3, outer))
        x_grad_windows_4 = real(read(X_GRAD_WINDOWS_4, outer))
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
        write(X_GRAD, outer, x_grad_windows_2 + x_grad_windows_3 + x_grad_windows_4 + x_grad_windows)

    return kernel


# the gradient of y_grad
def lp_pool_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(
        nest: GridNest, UNIT_GRAD_GRAD: GridOperand, UNIT: GridOperand, TOTAL: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand, p: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        unit_grad_grad = real(read(UNIT_GRAD_GRAD, outer))
        part = unit_grad_grad != real(0.0)
        unit = real(read(UNIT, outer))
        total = real(read(TOTAL, outer))
        part_2 = sqrt(total)
        part_3 = real(1.0) / real(p)
        total_grad_grad = real(read(TOTAL_GRAD_GRAD, outer))
        part_4 = total_grad_grad != real(0.0)
        part_5 = total != real(0.0)
        write(
            Y_GRAD_GRAD,
            outer,
            select(part, -unit_grad_grad / unit * (part_2 / unit) if p_is_2 else real(0.0), real(0.0))
            + select(part, real(0.0) if p_is_2 else unit_grad_grad * power(total, part_3), real(0.0))
            + select(
                part_4,
                select(part_5, total_grad_grad / part_2 * real(0.5) / unit, real(0.0))
                if p_is_2
                else real(0.0),
                real(0.0),
            )
            + select(
                part_4,
                real(0.0)
                if p_is_2
                else select(
                    part_5,
                    total_grad_grad
                    * select(part_3 != real(0.0), part_3 * power(total, part_3 - real(1.0)), real(0.0))
                    * unit,
                    real(0.0),
                ),
                real(0.0),
            ),
        )

    return kernel
