# Generated from pooling/lp_pool.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of LpPoolBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, power, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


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
def lp_pool_backward_backward_unit_grad_windows_window(variant: WindowVariant) -> Any:
    [X, Y_GRAD, S, X_GRAD_GRAD, PEAK, UNIT, TOTAL, TOTAL_GRAD, UNIT_GRAD_GRAD, UNIT_GRAD_WINDOWS] = range(10)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        largest_square = here.scalar(0, real)
        shrink = here.scalar(1, real)
        least_square = here.scalar(2, real)
        grow = here.scalar(3, real)
        p = here.scalar(4, int64)
        p_as_real = real(p)
        y_grad = here.read(Y_GRAD, real)
        part_9 = real(1.0) / p_as_real
        part_14 = p != int64(0)
        part_15 = p - int64(1)
        part_15_as_real = real(part_15)
        part_27 = part_15 != int64(0)
        part_28 = real(part_15 - int64(1))

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            part = absolute(x)
            s = cell.read(S, int64)
            return [[part], [part, s]]

        [peak, peak_winner] = here.reduce(terms, [("max", real), ("argmax", real)], made_of=[X, S])
        part_2 = peak * peak
        part_3 = (real(0.0) < peak) & (peak < real(INF))
        unit = (
            select(part_2 > largest_square, shrink, select(part_2 < least_square, grow, real(1.0)))
            if p_is_2
            else select(part_3, peak, real(1.0))
        )
        part_12 = real(1.0) / unit < real(0.0)

        def terms(cell: Cell) -> Any:  # type: ignore[no-redef]
            x = cell.read(X, real)
            part_4 = x * unit
            part_5 = x / unit
            part_6 = absolute(part_5)
            return [[part_4 * part_4 if p_is_2 else power(part_6, p_as_real)]]

        [total] = here.reduce(terms, [("sum", real)])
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

        def terms(cell: Cell) -> Any:  # type: ignore[no-redef]
            x = cell.read(X, real)
            part_4 = x * unit
            part_5 = x / unit
            part_6 = absolute(part_5)
            part_11 = part_5 != real(0.0)
            part_13 = (part_5 > real(0.0)) | (part_5 == real(0.0)) & part_12
            part_16 = total_grad * select(part_14, p_as_real * power(part_6, part_15_as_real), real(0.0))
            part_17 = select(part_13, part_16, -part_16)
            part_18 = part_17 * part_5 / unit
            return [
                [
                    select(
                        part_10,
                        (total_grad * (real(2.0) * part_4) * x if p_is_2 else real(0.0))
                        + (real(0.0) if p_is_2 else select(part_11, -part_18, real(0.0))),
                        real(0.0),
                    ),
                ],
            ]

        [unit_grad_windows] = here.reduce(terms, [("sum", real)])
        unit_grad = (
            (-(y_grad * (part_8 / unit) / unit) if p_is_2 else real(0.0))
            + (real(0.0) if p_is_2 else y_grad * power(total, part_9))
            + unit_grad_windows
        )
        part_19 = unit_grad != real(0.0)
        peak_grad = select(part_19, real(0.0) if p_is_2 else select(part_3, unit_grad, real(0.0)), real(0.0))
        part_20 = peak_grad != real(0.0)

        def terms(cell: Cell) -> Any:  # type: ignore[no-redef]
            x = cell.read(X, real)
            s = cell.read(S, int64)
            part_21 = x > real(0.0)
            x_grad_grad = cell.read(X_GRAD_GRAD, real)
            return [
                [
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
                ],
            ]

        [peak_grad_grad_windows] = here.reduce(terms, [("sum", real)])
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

        def terms(cell: Cell) -> Any:  # type: ignore[no-redef]
            x = cell.read(X, real)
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
            return [
                [
                    select(
                        part_22,
                        select(
                            part_10,
                            (unit_grad_grad * x * total_grad * real(2.0) * x if p_is_2 else real(0.0))
                            + (
                                real(0.0)
                                if p_is_2
                                else select(part_11, -(part_23 * part_18 / unit), real(0.0))
                            )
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
                                                        part_11, select(part_13, part_29, -part_29),
                                                        real(0.0),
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
                ],
            ]

        [unit_grad_windows_2] = here.reduce(terms, [("sum", real)])
        here.write(PEAK, peak)
        here.write(UNIT, unit)
        here.write(TOTAL, total)
        here.write(TOTAL_GRAD, total_grad)
        here.write(UNIT_GRAD_GRAD, unit_grad_grad)
        here.write(UNIT_GRAD_WINDOWS, unit_grad_windows_2)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_unit_grad_windows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        X, Y_GRAD, S, X_GRAD_GRAD, PEAK, UNIT, TOTAL, TOTAL_GRAD, UNIT_GRAD_GRAD, UNIT_GRAD_WINDOWS,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    keeps = variant.keeps
    running_peak = reducer(variant, 0, "max", real)
    running_peak_winner = reducer(variant, 1, "argmax", real)
    running_total = reducer(variant, 2, "sum", real)
    running_unit_grad_windows = reducer(variant, 3, "sum", real)
    running_peak_grad_grad_windows = reducer(variant, 4, "sum", real)
    running_unit_grad_windows_2 = reducer(variant, 5, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        p = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            p_as_real = real(p)
            y_grad = read(Y_GRAD, outer, real)
            part_9 = real(1.0) / p_as_real
            part_14 = p != int64(0)
            part_15 = p - int64(1)
            part_15_as_real = real(part_15)
            part_27 = part_15 != int64(0)
            part_28 = real(part_15 - int64(1))
            for inner in inner_steps(running_peak, running_peak_winner):
                x = read(X, inner, real)
                part = absolute(x)
                s = read(S, inner, int64)
                feed(running_peak, part)
                feed(running_peak_winner, part, s)
            peak = outcome(running_peak)
            peak_winner = outcome(running_peak_winner)
            part_2 = peak * peak
            part_3 = (real(0.0) < peak) & (peak < real(INF))
            unit = (
                select(part_2 > largest_square, shrink, select(part_2 < least_square, grow, real(1.0)))
                if p_is_2
                else select(part_3, peak, real(1.0))
            )
            part_12 = real(1.0) / unit < real(0.0)
            for inner in inner_steps(running_total):
                fetch(X, 1)
                fetch(S, 1)
                x = read(X, inner, real)
                part_4 = x * unit
                part_5 = x / unit
                part_6 = absolute(part_5)
                feed(running_total, part_4 * part_4 if p_is_2 else power(part_6, p_as_real))
            total = outcome(running_total)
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
            for inner in inner_steps(running_unit_grad_windows):
                fetch(X, 1)
                fetch(S, 1)
                x = read(X, inner, real)
                part_4 = x * unit
                part_5 = x / unit
                part_6 = absolute(part_5)
                part_11 = part_5 != real(0.0)
                part_13 = (part_5 > real(0.0)) | (part_5 == real(0.0)) & part_12
                part_16 = total_grad * select(part_14, p_as_real * power(part_6, part_15_as_real), real(0.0))
                part_17 = select(part_13, part_16, -part_16)
                keep(nest, 0, part_17)
                part_18 = part_17 * part_5 / unit
                keep(nest, 1, part_18)
                feed(
                    running_unit_grad_windows,
                    select(
                        part_10,
                        (total_grad * (real(2.0) * part_4) * x if p_is_2 else real(0.0))
                        + (real(0.0) if p_is_2 else select(part_11, -part_18, real(0.0))),
                        real(0.0),
                    ),
                )
            unit_grad_windows = outcome(running_unit_grad_windows)
            unit_grad = (
                (-(y_grad * (part_8 / unit) / unit) if p_is_2 else real(0.0))
                + (real(0.0) if p_is_2 else y_grad * power(total, part_9))
                + unit_grad_windows
            )
            part_19 = unit_grad != real(0.0)
            peak_grad = select(
                part_19, real(0.0) if p_is_2 else select(part_3, unit_grad, real(0.0)), real(0.0),
            )
            part_20 = peak_grad != real(0.0)
            for inner in inner_steps(running_peak_grad_grad_windows):
                x = read(X, inner, real)
                s = read(S, inner, int64)
                part_21 = x > real(0.0)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(
                    running_peak_grad_grad_windows,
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
            peak_grad_grad_windows = outcome(running_peak_grad_grad_windows)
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
            for inner in inner_steps(running_unit_grad_windows_2):
                x = read(X, inner, real)
                part_5 = x / unit
                part_6 = absolute(part_5)
                part_11 = part_5 != real(0.0)
                part_13 = (part_5 > real(0.0)) | (part_5 == real(0.0)) & part_12
                part_16 = total_grad * select(part_14, p_as_real * power(part_6, part_15_as_real), real(0.0))
                part_17 = kept(nest, 0, real) if keeps else select(part_13, part_16, -part_16)
                part_18 = kept(nest, 1, real) if keeps else part_17 * part_5 / unit
                part_25 = part_24 * part_5
                part_26 = select(part_13, part_25, real(0.0)) + select(part_13, real(0.0), -part_25)
                part_29 = (
                    part_26
                    * total_grad
                    * p_as_real
                    * select(part_27, part_15_as_real * power(part_6, part_28), real(0.0))
                )
                feed(
                    running_unit_grad_windows_2,
                    select(
                        part_22,
                        select(
                            part_10,
                            (unit_grad_grad * x * total_grad * real(2.0) * x if p_is_2 else real(0.0))
                            + (
                                real(0.0)
                                if p_is_2
                                else select(part_11, -(part_23 * part_18 / unit), real(0.0))
                            )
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
                                                        part_11, select(part_13, part_29, -part_29),
                                                        real(0.0),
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
            unit_grad_windows_2 = outcome(running_unit_grad_windows_2)
            write(PEAK, outer, peak)
            write(UNIT, outer, unit)
            write(TOTAL, outer, total)
            write(TOTAL_GRAD, outer, total_grad)
            write(UNIT_GRAD_GRAD, outer, unit_grad_grad)
            write(UNIT_GRAD_WINDOWS, outer, unit_grad_windows_2)
        return status()

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_x_grad_windows_window(variant: WindowVariant) -> Any:
    [UNIT_GRAD_GRAD, TOTAL_GRAD, X, UNIT, X_GRAD_WINDOWS] = range(5)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        x = here.read(X, real)
        part_5 = p != int64(0)
        p_as_real = real(p)
        part_7 = p - int64(1)
        part_7_as_real = real(part_7)
        part_11 = part_7 != int64(0)
        part_12 = real(part_7 - int64(1))

        def terms(cell: Cell) -> Any:
            unit_grad_grad = cell.read(UNIT_GRAD_GRAD, real)
            total_grad = cell.read(TOTAL_GRAD, real)
            unit = cell.read(UNIT, real)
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
            return [
                [
                    select(
                        unit_grad_grad != real(0.0),
                        select(
                            total_grad != real(0.0),
                            (
                                unit_grad_grad * (total_grad * (real(2.0) * (x * unit)))
                                if p_is_2
                                else real(0.0)
                            )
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
                ],
            ]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD_WINDOWS, x_grad_windows)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_x_grad_windows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [UNIT_GRAD_GRAD, TOTAL_GRAD, X, UNIT, X_GRAD_WINDOWS] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part_5 = p != int64(0)
            p_as_real = real(p)
            part_7 = p - int64(1)
            part_7_as_real = real(part_7)
            part_11 = part_7 != int64(0)
            part_12 = real(part_7 - int64(1))
            for inner in inner_steps(running_x_grad_windows):
                unit_grad_grad = read(UNIT_GRAD_GRAD, inner, real)
                total_grad = read(TOTAL_GRAD, inner, real)
                unit = read(UNIT, inner, real)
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
                feed(
                    running_x_grad_windows,
                    select(
                        unit_grad_grad != real(0.0),
                        select(
                            total_grad != real(0.0),
                            (
                                unit_grad_grad * (total_grad * (real(2.0) * (x * unit)))
                                if p_is_2
                                else real(0.0)
                            )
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
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD_WINDOWS, outer, x_grad_windows)
        return status()

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_total_grad_grad_windows_window(variant: WindowVariant) -> Any:
    [UNIT_GRAD_GRAD, TOTAL_GRAD, X, UNIT, TOTAL_GRAD_GRAD_WINDOWS] = range(5)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        unit_grad_grad = here.read(UNIT_GRAD_GRAD, real)
        part = unit_grad_grad != real(0.0)
        total_grad = here.read(TOTAL_GRAD, real)
        part_2 = total_grad != real(0.0)
        unit = here.read(UNIT, real)
        part_4 = real(1.0) / unit < real(0.0)
        part_6 = -unit_grad_grad / unit
        part_9 = p != int64(0)
        p_as_real = real(p)
        part_10 = real(p - int64(1))

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            part_3 = x / unit
            part_5 = (part_3 > real(0.0)) | (part_3 == real(0.0)) & part_4
            part_7 = part_6 * part_3
            part_8 = select(part_5, part_7, real(0.0)) + select(part_5, real(0.0), -part_7)
            return [
                [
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
                                        * select(
                                            part_9, p_as_real * power(absolute(part_3), part_10), real(0.0),
                                        ),
                                        real(0.0),
                                    ),
                                    real(0.0),
                                )
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                ],
            ]

        [total_grad_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(TOTAL_GRAD_GRAD_WINDOWS, total_grad_grad_windows)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_total_grad_grad_windows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [UNIT_GRAD_GRAD, TOTAL_GRAD, X, UNIT, TOTAL_GRAD_GRAD_WINDOWS] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_total_grad_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            unit_grad_grad = read(UNIT_GRAD_GRAD, outer, real)
            part = unit_grad_grad != real(0.0)
            total_grad = read(TOTAL_GRAD, outer, real)
            part_2 = total_grad != real(0.0)
            unit = read(UNIT, outer, real)
            part_4 = real(1.0) / unit < real(0.0)
            part_6 = -unit_grad_grad / unit
            part_9 = p != int64(0)
            p_as_real = real(p)
            part_10 = real(p - int64(1))
            for inner in inner_steps(running_total_grad_grad_windows):
                x = read(X, inner, real)
                part_3 = x / unit
                part_5 = (part_3 > real(0.0)) | (part_3 == real(0.0)) & part_4
                part_7 = part_6 * part_3
                part_8 = select(part_5, part_7, real(0.0)) + select(part_5, real(0.0), -part_7)
                feed(
                    running_total_grad_grad_windows,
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
                                        * select(
                                            part_9, p_as_real * power(absolute(part_3), part_10), real(0.0),
                                        ),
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
            if save_partial_results(nest):
                continue
            total_grad_grad_windows = outcome(running_total_grad_grad_windows)
            write(TOTAL_GRAD_GRAD_WINDOWS, outer, total_grad_grad_windows)
        return status()

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_x_grad_windows_2_window(variant: WindowVariant) -> Any:
    [TOTAL_GRAD, X_GRAD_GRAD, UNIT, X, X_GRAD_WINDOWS] = range(5)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        x_grad_grad = here.read(X_GRAD_GRAD, real)
        x = here.read(X, real)
        part_6 = p != int64(0)
        p_as_real = real(p)
        part_7 = p - int64(1)
        part_8 = part_7 != int64(0)
        part_7_as_real = real(part_7)
        part_9 = real(part_7 - int64(1))

        def terms(cell: Cell) -> Any:
            total_grad = cell.read(TOTAL_GRAD, real)
            unit = cell.read(UNIT, real)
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
            return [
                [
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
                ],
            ]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD_WINDOWS, x_grad_windows)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_x_grad_windows_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD, X_GRAD_GRAD, UNIT, X, X_GRAD_WINDOWS] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            x = read(X, outer, real)
            part_6 = p != int64(0)
            p_as_real = real(p)
            part_7 = p - int64(1)
            part_8 = part_7 != int64(0)
            part_7_as_real = real(part_7)
            part_9 = real(part_7 - int64(1))
            for inner in inner_steps(running_x_grad_windows):
                total_grad = read(TOTAL_GRAD, inner, real)
                unit = read(UNIT, inner, real)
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
                feed(
                    running_x_grad_windows,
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
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD_WINDOWS, outer, x_grad_windows)
        return status()

    return kernel


# the gradient through the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2
#     else abs(x[n, c, s] / unit[n, c, q]) ** p for s in window(q))
# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_total_grad_window(variant: WindowVariant) -> Any:
    [
        TOTAL_GRAD, X_GRAD_GRAD, X, UNIT, TOTAL_GRAD_GRAD_WINDOWS_2, UNIT_GRAD_GRAD, TOTAL, Y_GRAD,
        UNIT_GRAD_WINDOWS, TOTAL_GRAD_GRAD, TOTAL_GRAD_2,
    ] = range(11)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        total_grad = here.read(TOTAL_GRAD, real)
        part = total_grad != real(0.0)
        unit = here.read(UNIT, real)
        part_6 = real(1.0) / unit < real(0.0)
        part_8 = p != int64(0)
        p_as_real = real(p)
        part_10 = p - int64(1)
        part_10_as_real = real(part_10)
        part_16 = part_10 != int64(0)
        part_17 = real(part_10 - int64(1))
        total_grad_grad_windows_2 = here.read(TOTAL_GRAD_GRAD_WINDOWS_2, real)
        unit_grad_grad = here.read(UNIT_GRAD_GRAD, real)
        part_19 = unit_grad_grad != real(0.0)
        total = here.read(TOTAL, real)
        part_20 = total != real(0.0)
        y_grad = here.read(Y_GRAD, real)
        part_21 = sqrt(total)
        part_22 = real(1.0) / p_as_real
        part_23 = part_22 != real(0.0)
        part_24 = part_22 - real(1.0)

        def terms(cell: Cell) -> Any:
            x_grad_grad = cell.read(X_GRAD_GRAD, real)
            x = cell.read(X, real)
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
            return [
                [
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
                ],
                [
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
                ],
            ]

        [unit_grad_windows, total_grad_grad_windows] = here.reduce(terms, [("sum", real), ("sum", real)])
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
        here.write(UNIT_GRAD_WINDOWS, unit_grad_windows)
        here.write(TOTAL_GRAD_GRAD, total_grad_grad)
        here.write(TOTAL_GRAD_2, total_grad_2)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_total_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TOTAL_GRAD, X_GRAD_GRAD, X, UNIT, TOTAL_GRAD_GRAD_WINDOWS_2, UNIT_GRAD_GRAD, TOTAL, Y_GRAD,
        UNIT_GRAD_WINDOWS, TOTAL_GRAD_GRAD, TOTAL_GRAD_2,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_unit_grad_windows = reducer(variant, 0, "sum", real)
    running_total_grad_grad_windows = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            total_grad = read(TOTAL_GRAD, outer, real)
            part = total_grad != real(0.0)
            unit = read(UNIT, outer, real)
            part_6 = real(1.0) / unit < real(0.0)
            part_8 = p != int64(0)
            p_as_real = real(p)
            part_10 = p - int64(1)
            part_10_as_real = real(part_10)
            part_16 = part_10 != int64(0)
            part_17 = real(part_10 - int64(1))
            total_grad_grad_windows_2 = read(TOTAL_GRAD_GRAD_WINDOWS_2, outer, real)
            unit_grad_grad = read(UNIT_GRAD_GRAD, outer, real)
            part_19 = unit_grad_grad != real(0.0)
            total = read(TOTAL, outer, real)
            part_20 = total != real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            part_21 = sqrt(total)
            part_22 = real(1.0) / p_as_real
            part_23 = part_22 != real(0.0)
            part_24 = part_22 - real(1.0)
            for inner in inner_steps(running_unit_grad_windows, running_total_grad_grad_windows):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                x = read(X, inner, real)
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
                feed(
                    running_unit_grad_windows,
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
                feed(
                    running_total_grad_grad_windows,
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
            if save_partial_results(nest):
                continue
            unit_grad_windows = outcome(running_unit_grad_windows)
            total_grad_grad_windows = outcome(running_total_grad_grad_windows)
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
                                    part_24 != real(0.0),
                                    part_24 * power(total, part_24 - real(1.0)),
                                    real(0.0),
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
        return status()

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_backward_x_grad_windows_3_window(variant: WindowVariant) -> Any:
    [TOTAL_GRAD, X, UNIT, X_GRAD_WINDOWS] = range(4)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        x = here.read(X, real)
        part_2 = p != int64(0)
        p_as_real = real(p)
        part_3 = real(p - int64(1))

        def terms(cell: Cell) -> Any:
            total_grad = cell.read(TOTAL_GRAD, real)
            unit = cell.read(UNIT, real)
            part = x / unit
            part_4 = total_grad * select(part_2, p_as_real * power(absolute(part), part_3), real(0.0))
            return [
                [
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
                ],
            ]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD_WINDOWS, x_grad_windows)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_x_grad_windows_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD, X, UNIT, X_GRAD_WINDOWS] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part_2 = p != int64(0)
            p_as_real = real(p)
            part_3 = real(p - int64(1))
            for inner in inner_steps(running_x_grad_windows):
                total_grad = read(TOTAL_GRAD, inner, real)
                unit = read(UNIT, inner, real)
                part = x / unit
                part_4 = total_grad * select(part_2, p_as_real * power(absolute(part), part_3), real(0.0))
                feed(
                    running_x_grad_windows,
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
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD_WINDOWS, outer, x_grad_windows)
        return status()

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
# the gradient through unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n,
#     c, q] < inf else 1
# the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
def lp_pool_backward_backward_peak_winner_window(variant: WindowVariant) -> Any:
    [
        TOTAL_GRAD, X, UNIT, UNIT_GRAD_GRAD, Y_GRAD, TOTAL, UNIT_GRAD_WINDOWS_2, UNIT_GRAD_WINDOWS_3,
        TOTAL_GRAD_GRAD, PEAK, S, PEAK_GRAD, PEAK_WINNER,
    ] = range(13)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        total_grad = here.read(TOTAL_GRAD, real)
        part = total_grad != real(0.0)
        unit = here.read(UNIT, real)
        part_3 = real(1.0) / unit < real(0.0)
        part_4 = p != int64(0)
        p_as_real = real(p)
        part_5 = real(p - int64(1))
        unit_grad_grad = here.read(UNIT_GRAD_GRAD, real)
        part_7 = unit_grad_grad != real(0.0)
        part_8 = -unit_grad_grad
        y_grad = here.read(Y_GRAD, real)
        total = here.read(TOTAL, real)
        part_9 = sqrt(total)
        part_10 = part_9 / unit
        unit_grad_windows_2 = here.read(UNIT_GRAD_WINDOWS_2, real)
        unit_grad_windows_3 = here.read(UNIT_GRAD_WINDOWS_3, real)
        total_grad_grad = here.read(TOTAL_GRAD_GRAD, real)
        part_11 = total_grad_grad != real(0.0)
        part_12 = total != real(0.0)
        part_13 = real(1.0) / p_as_real
        peak = here.read(PEAK, real)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            part_2 = x / unit
            part_6 = total_grad * select(part_4, p_as_real * power(absolute(part_2), part_5), real(0.0))
            s = cell.read(S, int64)
            return [
                [
                    select(
                        part,
                        (total_grad * (real(2.0) * (x * unit)) * x if p_is_2 else real(0.0))
                        + (
                            real(0.0)
                            if p_is_2
                            else select(
                                part_2 != real(0.0),
                                -(
                                    select(
                                        (part_2 > real(0.0)) | (part_2 == real(0.0)) & part_3,
                                        part_6,
                                        -part_6,
                                    )
                                    * part_2
                                    / unit
                                ),
                                real(0.0),
                            )
                        ),
                        real(0.0),
                    ),
                ],
                [absolute(x), s],
            ]

        [unit_grad_windows, peak_winner] = here.reduce(terms, [("sum", real), ("argmax", real)])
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
        here.write(PEAK_GRAD, peak_grad)
        here.write(PEAK_WINNER, peak_winner)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_peak_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TOTAL_GRAD, X, UNIT, UNIT_GRAD_GRAD, Y_GRAD, TOTAL, UNIT_GRAD_WINDOWS_2, UNIT_GRAD_WINDOWS_3,
        TOTAL_GRAD_GRAD, PEAK, S, PEAK_GRAD, PEAK_WINNER,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_unit_grad_windows = reducer(variant, 0, "sum", real)
    running_peak_winner = reducer(variant, 1, "argmax", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            total_grad = read(TOTAL_GRAD, outer, real)
            part = total_grad != real(0.0)
            unit = read(UNIT, outer, real)
            part_3 = real(1.0) / unit < real(0.0)
            part_4 = p != int64(0)
            p_as_real = real(p)
            part_5 = real(p - int64(1))
            unit_grad_grad = read(UNIT_GRAD_GRAD, outer, real)
            part_7 = unit_grad_grad != real(0.0)
            part_8 = -unit_grad_grad
            y_grad = read(Y_GRAD, outer, real)
            total = read(TOTAL, outer, real)
            part_9 = sqrt(total)
            part_10 = part_9 / unit
            unit_grad_windows_2 = read(UNIT_GRAD_WINDOWS_2, outer, real)
            unit_grad_windows_3 = read(UNIT_GRAD_WINDOWS_3, outer, real)
            total_grad_grad = read(TOTAL_GRAD_GRAD, outer, real)
            part_11 = total_grad_grad != real(0.0)
            part_12 = total != real(0.0)
            part_13 = real(1.0) / p_as_real
            peak = read(PEAK, outer, real)
            for inner in inner_steps(running_unit_grad_windows, running_peak_winner):
                x = read(X, inner, real)
                part_2 = x / unit
                part_6 = total_grad * select(part_4, p_as_real * power(absolute(part_2), part_5), real(0.0))
                s = read(S, inner, int64)
                feed(
                    running_unit_grad_windows,
                    select(
                        part,
                        (total_grad * (real(2.0) * (x * unit)) * x if p_is_2 else real(0.0))
                        + (
                            real(0.0)
                            if p_is_2
                            else select(
                                part_2 != real(0.0),
                                -(
                                    select(
                                        (part_2 > real(0.0)) | (part_2 == real(0.0)) & part_3,
                                        part_6,
                                        -part_6,
                                    )
                                    * part_2
                                    / unit
                                ),
                                real(0.0),
                            )
                        ),
                        real(0.0),
                    ),
                )
                feed(running_peak_winner, absolute(x), s)
            if save_partial_results(nest):
                continue
            unit_grad_windows = outcome(running_unit_grad_windows)
            peak_winner = outcome(running_peak_winner)
            unit_grad = (
                select(
                    part_7, -(part_8 * (y_grad * part_10 / unit) / unit) if p_is_2 else real(0.0), real(0.0),
                )
                + select(
                    part_7, -(part_8 / unit * y_grad * part_10 / unit) if p_is_2 else real(0.0), real(0.0),
                )
                + unit_grad_windows_2
                + unit_grad_windows_3
                + select(
                    part_11,
                    select(
                        part_12, -(total_grad_grad / part_9 * real(0.5) * (y_grad / unit) / unit), real(0.0),
                    )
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
                real(0.0)
                if p_is_2
                else select((real(0.0) < peak) & (peak < real(INF)), unit_grad, real(0.0)),
                real(0.0),
            )
            write(PEAK_GRAD, outer, peak_grad)
            write(PEAK_WINNER, outer, peak_winner)
        return status()

    return kernel


# the gradient through peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
# the gradient of x
def lp_pool_backward_backward_x_grad_window(variant: WindowVariant) -> Any:
    [PEAK_GRAD, S, PEAK_WINNER, X, X_GRAD_WINDOWS_2, X_GRAD_WINDOWS_3, X_GRAD_WINDOWS_4, X_GRAD] = range(8)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        s = here.read(S, int64)
        x = here.read(X, real)
        part = x != real(0.0)
        part_2 = x > real(0.0)
        x_grad_windows_2 = here.read(X_GRAD_WINDOWS_2, real)
        x_grad_windows_3 = here.read(X_GRAD_WINDOWS_3, real)
        x_grad_windows_4 = here.read(X_GRAD_WINDOWS_4, real)

        def terms(cell: Cell) -> Any:
            peak_grad = cell.read(PEAK_GRAD, real)
            peak_winner = cell.read(PEAK_WINNER, int64)
            return [
                [
                    select(
                        peak_grad != real(0.0),
                        select(
                            s == peak_winner,
                            select(part, select(part_2, peak_grad, -peak_grad), real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                ],
            ]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD, x_grad_windows_2 + x_grad_windows_3 + x_grad_windows_4 + x_grad_windows)

    return window_kernel(variant, equations)


def lp_pool_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        PEAK_GRAD, S, PEAK_WINNER, X, X_GRAD_WINDOWS_2, X_GRAD_WINDOWS_3, X_GRAD_WINDOWS_4, X_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s = read(S, outer, int64)
            x = read(X, outer, real)
            part = x != real(0.0)
            part_2 = x > real(0.0)
            x_grad_windows_2 = read(X_GRAD_WINDOWS_2, outer, real)
            x_grad_windows_3 = read(X_GRAD_WINDOWS_3, outer, real)
            x_grad_windows_4 = read(X_GRAD_WINDOWS_4, outer, real)
            for inner in inner_steps(running_x_grad_windows):
                peak_grad = read(PEAK_GRAD, inner, real)
                peak_winner = read(PEAK_WINNER, inner, int64)
                feed(
                    running_x_grad_windows,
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
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD, outer, x_grad_windows_2 + x_grad_windows_3 + x_grad_windows_4 + x_grad_windows)
        return status()

    return kernel


# the gradient of y_grad
def lp_pool_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [UNIT_GRAD_GRAD, UNIT, TOTAL, TOTAL_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            unit_grad_grad = read(UNIT_GRAD_GRAD, outer, real)
            part = unit_grad_grad != real(0.0)
            unit = read(UNIT, outer, real)
            total = read(TOTAL, outer, real)
            part_2 = sqrt(total)
            part_3 = real(1.0) / real(p)
            total_grad_grad = read(TOTAL_GRAD_GRAD, outer, real)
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
        return status()

    return kernel
