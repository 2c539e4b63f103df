# Generated from normalization/l2_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of L2NormBackwardBackward."""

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
# the gradient through the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K),
#     epsilon * unit[b] * unit[b]))
# the gradient of x
# the gradient of y_grad
def l2_norm_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_unit_sum = reducer(variant, 0, "sum", real)
    running_factor_sum = reducer(variant, 1, "sum", real)
    running_factor_grad_sum = reducer(variant, 2, "sum", real)
    running_factor_grad_sum_2 = reducer(variant, 3, "sum", real)
    running_factor_sum_grad_grad_sum = reducer(variant, 4, "sum", real)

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
            for inner in inner_steps(running_factor_sum, running_factor_grad_sum, running_factor_grad_sum_2):
                x = read(X, inner, real)
                part_2 = x * unit
                y_grad = read(Y_GRAD, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_10 = x_grad_grad * unit
                feed(running_factor_sum, part_2 * part_2)
                feed(running_factor_grad_sum, y_grad * part_2)
                feed(running_factor_grad_sum_2, part_10 * y_grad)
            factor_sum = outcome(running_factor_sum)
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_grad_sum_2 = outcome(running_factor_grad_sum_2)
            part_5 = maximum(factor_sum, part_4)
            factor = rsqrt(part_5)
            part_6 = (factor_sum > part_4) | (factor_sum == part_4) & (-(part_3 + part_3) < real(0.0))
            part_7 = real(-0.5) * factor_grad_sum
            part_8 = part_7 * factor / part_5
            factor_sum_grad = select(part_6, part_8, real(0.0))
            part_9 = factor_sum_grad != real(0.0)
            for inner in inner_steps(running_factor_sum_grad_grad_sum):
                x = read(X, inner, real)
                part_2 = x * unit
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_10 = x_grad_grad * unit
                part_11 = real(2.0) * part_2
                feed(running_factor_sum_grad_grad_sum, select(part_9, part_10 * part_11, real(0.0)))
            factor_sum_grad_grad_sum = outcome(running_factor_sum_grad_grad_sum)
            part_12 = factor_sum_grad_grad_sum != real(0.0)
            part_13 = factor_sum_grad_grad_sum / part_5
            factor_grad_sum_grad = select(
                part_12, select(part_6, part_13 * factor * real(-0.5), real(0.0)), real(0.0),
            )
            factor_sum_grad_2 = (
                select(
                    part_12,
                    select(
                        part_6,
                        select(
                            part_6,
                            -(factor_sum_grad_grad_sum * part_8 / part_5)
                            + real(-0.5) * (part_13 * part_7) * factor / part_5,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_6, real(-0.5) * factor_grad_sum_2 * factor / part_5, real(0.0))
            )
            part_14 = factor_grad_sum_grad != real(0.0)
            part_15 = factor_sum_grad_2 != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part_2 = x * unit
                y_grad = read(Y_GRAD, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_10 = x_grad_grad * unit
                part_11 = real(2.0) * part_2
                write(
                    X_GRAD,
                    inner,
                    select(part_9, part_10 * factor_sum_grad * real(2.0) * unit, real(0.0))
                    + select(part_14, factor_grad_sum_grad * y_grad * unit, real(0.0))
                    + select(part_15, factor_sum_grad_2 * part_11 * unit, real(0.0)),
                )
                write(
                    Y_GRAD_GRAD,
                    inner,
                    part_10 * factor + select(part_14, factor_grad_sum_grad * part_2, real(0.0)),
                )
        return status()

    return kernel
