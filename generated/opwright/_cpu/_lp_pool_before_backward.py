# Generated from pooling/lp_pool.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of LpPool."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, power, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
# unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else 1
# total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) ** p
#     for s in window(q))
# y[n, c, q] = sqrt(total[n, c, q]) / unit[n, c, q] if p == 2 else total[n, c, q] ** (1 / p) * unit[n, c, q]
def lp_pool_before_backward_y_window(variant: WindowVariant) -> Any:
    [X, Y] = range(2)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        largest_square = here.scalar(0, real)
        shrink = here.scalar(1, real)
        least_square = here.scalar(2, real)
        grow = here.scalar(3, real)
        p = here.scalar(4, int64)
        p_as_real = real(p)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[absolute(x)]]

        [peak] = here.reduce(terms, [("max", real)], made_of=[X])
        part = peak * peak
        unit = (
            select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            if p_is_2
            else select((real(0.0) < peak) & (peak < real(INF)), peak, real(1.0))
        )

        def terms(cell: Cell) -> Any:  # type: ignore[no-redef]
            x = cell.read(X, real)
            part_2 = x * unit
            return [[part_2 * part_2 if p_is_2 else power(absolute(x / unit), p_as_real)]]

        [total] = here.reduce(terms, [("sum", real)])
        here.write(Y, sqrt(total) / unit if p_is_2 else power(total, real(1.0) / p_as_real) * unit)

    return window_kernel(variant, equations)


def lp_pool_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_peak = reducer(variant, 0, "max", real)
    running_total = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        p = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            p_as_real = real(p)
            for inner in inner_steps(running_peak):
                x = read(X, inner, real)
                feed(running_peak, absolute(x))
            peak = outcome(running_peak)
            part = peak * peak
            unit = (
                select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
                if p_is_2
                else select((real(0.0) < peak) & (peak < real(INF)), peak, real(1.0))
            )
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                part_2 = x * unit
                feed(running_total, part_2 * part_2 if p_is_2 else power(absolute(x / unit), p_as_real))
            total = outcome(running_total)
            write(Y, outer, sqrt(total) / unit if p_is_2 else power(total, real(1.0) / p_as_real) * unit)
        return status()

    return kernel
