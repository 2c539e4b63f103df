# Generated from pooling/lp_pool.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of LpPoolBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, power, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
def lp_pool_backward_peak_window(variant: WindowVariant) -> Any:
    [X, PEAK] = range(2)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[absolute(x)]]

        [peak] = here.reduce(terms, [("max", real)], made_of=[X])
        here.write(PEAK, peak)

    return window_kernel(variant, equations)


def lp_pool_backward_peak_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, PEAK] = operands(variant)
    [real] = map(converter, variant.types)
    running_peak = reducer(variant, 0, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_peak):
                x = read(X, inner, real)
                feed(running_peak, absolute(x))
            if save_partial_results(nest):
                continue
            peak = outcome(running_peak)
            write(PEAK, outer, peak)
        return status()

    return kernel


# unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else 1
def lp_pool_backward_unit_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PEAK, UNIT] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            peak = read(PEAK, outer, real)
            part = peak * peak
            unit = (
                select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
                if p_is_2
                else select((real(0.0) < peak) & (peak < real(INF)), peak, real(1.0))
            )
            write(UNIT, outer, unit)
        return status()

    return kernel


# total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) ** p
#     for s in window(q))
def lp_pool_backward_total_window(variant: WindowVariant) -> Any:
    [X, UNIT, TOTAL] = range(3)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        unit = here.read(UNIT, real)
        p_as_real = real(p)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            part = x * unit
            return [[part * part if p_is_2 else power(absolute(x / unit), p_as_real)]]

        [total] = here.reduce(terms, [("sum", real)])
        here.write(TOTAL, total)

    return window_kernel(variant, equations)


def lp_pool_backward_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT, TOTAL] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            unit = read(UNIT, outer, real)
            p_as_real = real(p)
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                part = x * unit
                feed(running_total, part * part if p_is_2 else power(absolute(x / unit), p_as_real))
            if save_partial_results(nest):
                continue
            total = outcome(running_total)
            write(TOTAL, outer, total)
        return status()

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_total_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL, Y_GRAD, UNIT, TOTAL_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, real)
            part = total != real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            unit = read(UNIT, outer, real)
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
        return status()

    return kernel


# the gradient through total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] /
#     unit[n, c, q]) ** p for s in window(q))
def lp_pool_backward_x_grad_windows_window(variant: WindowVariant) -> Any:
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


def lp_pool_backward_x_grad_windows_nest(variant: Variant) -> Any:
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
def lp_pool_backward_peak_winner_window(variant: WindowVariant) -> Any:
    [TOTAL_GRAD, X, UNIT, Y_GRAD, TOTAL, PEAK, S, PEAK_GRAD, PEAK_WINNER] = range(9)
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
        y_grad = here.read(Y_GRAD, real)
        total = here.read(TOTAL, real)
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
            (-(y_grad * (sqrt(total) / unit) / unit) if p_is_2 else real(0.0))
            + (real(0.0) if p_is_2 else y_grad * power(total, real(1.0) / p_as_real))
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


def lp_pool_backward_peak_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD, X, UNIT, Y_GRAD, TOTAL, PEAK, S, PEAK_GRAD, PEAK_WINNER] = operands(variant)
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
            y_grad = read(Y_GRAD, outer, real)
            total = read(TOTAL, outer, real)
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
                (-(y_grad * (sqrt(total) / unit) / unit) if p_is_2 else real(0.0))
                + (real(0.0) if p_is_2 else y_grad * power(total, real(1.0) / p_as_real))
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
def lp_pool_backward_x_grad_window(variant: WindowVariant) -> Any:
    [PEAK_GRAD, S, PEAK_WINNER, X, X_GRAD_WINDOWS_2, X_GRAD] = range(6)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        s = here.read(S, int64)
        x = here.read(X, real)
        part = x != real(0.0)
        part_2 = x > real(0.0)
        x_grad_windows_2 = here.read(X_GRAD_WINDOWS_2, real)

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
        here.write(X_GRAD, x_grad_windows_2 + x_grad_windows)

    return window_kernel(variant, equations)


def lp_pool_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PEAK_GRAD, S, PEAK_WINNER, X, X_GRAD_WINDOWS_2, X_GRAD] = operands(variant)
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
            write(X_GRAD, outer, x_grad_windows_2 + x_grad_windows)
        return status()

    return kernel
