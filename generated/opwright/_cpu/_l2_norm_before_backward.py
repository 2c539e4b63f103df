# Generated from normalization/l2_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of L2Norm."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
# y[b, k] = x[b, k] * unit[b] * factor[b]
def l2_norm_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT_SUM, FACTOR_SUM, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_unit_sum = reducer(variant, 0, "sum", real)
    running_factor_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_unit_sum):
                x = read(X, inner, real)
                feed(running_unit_sum, x * x)
            unit_sum = outcome(running_unit_sum)
            part = unit_sum + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            for inner in inner_steps(running_factor_sum):
                x = read(X, inner, real)
                part_2 = x * unit
                feed(running_factor_sum, part_2 * part_2)
            factor_sum = outcome(running_factor_sum)
            factor = rsqrt(maximum(factor_sum, epsilon * unit * unit))
            for inner in inner_steps():
                x = read(X, inner, real)
                part_2 = x * unit
                write(Y, inner, part_2 * factor)
            write(UNIT_SUM, outer, unit_sum)
            write(FACTOR_SUM, outer, factor_sum)
        return status()

    return kernel
