# Generated from normalization/l2_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of L2NormBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
# the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] *
#     unit[b]))
# the gradient of x
def l2_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_unit_sum = reducer(variant, 0, "sum", real)
    running_factor_sum = reducer(variant, 1, "sum", real)
    running_factor_grad_sum = reducer(variant, 2, "sum", real)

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
            part_3 = epsilon * unit
            part_4 = part_3 * unit
            for inner in inner_steps(running_factor_sum, running_factor_grad_sum):
                x = read(X, inner, real)
                part_2 = x * unit
                y_grad = read(Y_GRAD, inner, real)
                feed(running_factor_sum, part_2 * part_2)
                feed(running_factor_grad_sum, y_grad * part_2)
            factor_sum = outcome(running_factor_sum)
            factor_grad_sum = outcome(running_factor_grad_sum)
            part_5 = maximum(factor_sum, part_4)
            factor = rsqrt(part_5)
            factor_sum_grad = select(
                (factor_sum > part_4) | (factor_sum == part_4) & (-(part_3 + part_3) < real(0.0)),
                real(-0.5) * factor_grad_sum * factor / part_5,
                real(0.0),
            )
            part_6 = factor_sum_grad != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part_2 = x * unit
                y_grad = read(Y_GRAD, inner, real)
                write(
                    X_GRAD,
                    inner,
                    y_grad * factor * unit
                    + select(part_6, factor_sum_grad * (real(2.0) * part_2) * unit, real(0.0)),
                )
        return status()

    return kernel
