# Generated from normalization/lp_normalization.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LpNormalization."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
# total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# y[b, k] = x[b, k] * unit[b] / norm[b]
def lp_normalization_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT_SUM, TOTAL, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags
    running_unit_sum = reducer(variant, 0, "sum", real)
    running_total = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_unit_sum):
                x = read(X, inner, real)
                feed(running_unit_sum, x * x)
            unit_sum = outcome(running_unit_sum)
            unit = select(unit_sum > largest_square, shrink, select(unit_sum < least_square, grow, real(1.0)))
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                part = x * unit
                feed(running_total, absolute(part) if p_is_1 else part * part)
            total = outcome(running_total)
            norm = select(total == real(0.0), real(INF), total if p_is_1 else sqrt(total))
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x * unit
                write(Y, inner, part / norm)
            write(UNIT_SUM, outer, unit_sum)
            write(TOTAL, outer, total)
        return status()

    return kernel
