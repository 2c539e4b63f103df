# Generated from normalization/lp_normalization.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LpNormalizationBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    scalar, status, write,
)


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
# total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in
#     K)
# the gradient through the gradient through total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] *
#     unit[b]) ** 2 for k in K)
# the gradient through the gradient through norm[b] = inf if total[b] == 0 else total[b] if p == 1 else
#     sqrt(total[b])
# the gradient of x
# the gradient of y_grad
def lp_normalization_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags
    keeps = variant.keeps
    running_unit_sum = reducer(variant, 0, "sum", real)
    running_total = reducer(variant, 1, "sum", real)
    running_norm_grad_sum = reducer(variant, 2, "sum", real)
    running_total_grad_grad_sum = reducer(variant, 3, "sum", real)
    running_norm_grad_sum_2 = reducer(variant, 4, "sum", real)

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
            part_10 = unit < real(0.0)
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                part = x * unit
                feed(running_total, absolute(part) if p_is_1 else part * part)
            total = outcome(running_total)
            part_2 = total == real(0.0)
            part_3 = sqrt(total)
            norm = select(part_2, real(INF), total if p_is_1 else part_3)
            part_6 = total != real(0.0)
            for inner in inner_steps(running_norm_grad_sum):
                fetch(X, 1)
                fetch(Y_GRAD_GRAD, 0)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x * unit
                y_grad = read(Y_GRAD, inner, real)
                part_4 = part / norm
                part_5 = y_grad * part_4 / norm
                keep(nest, 0, part_5)
                feed(running_norm_grad_sum, -part_5)
            norm_grad_sum = outcome(running_norm_grad_sum)
            part_7 = real(0.5) * norm_grad_sum / part_3
            total_grad = select(
                part_2,
                real(0.0),
                (norm_grad_sum if p_is_1 else real(0.0))
                + (real(0.0) if p_is_1 else select(part_6, part_7, real(0.0))),
            )
            part_8 = total_grad != real(0.0)
            for inner in inner_steps(running_total_grad_grad_sum):
                fetch(X, 1)
                fetch(Y_GRAD_GRAD, 0)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x * unit
                part_9 = part != real(0.0)
                part_11 = (part > real(0.0)) | (part == real(0.0)) & part_10
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_12 = x_grad_grad * unit
                part_13 = real(2.0) * part
                feed(
                    running_total_grad_grad_sum,
                    select(
                        part_8,
                        (
                            select(part_9, select(part_11, part_12, real(0.0)), real(0.0))
                            if p_is_1
                            else real(0.0)
                        )
                        + (
                            select(part_9, select(part_11, real(0.0), -part_12), real(0.0))
                            if p_is_1
                            else real(0.0)
                        )
                        + (real(0.0) if p_is_1 else part_12 * part_13),
                        real(0.0),
                    ),
                )
            total_grad_grad_sum = outcome(running_total_grad_grad_sum)
            part_14 = total_grad_grad_sum != real(0.0)
            norm_grad_sum_grad = select(
                part_14,
                select(
                    part_2,
                    real(0.0),
                    (total_grad_grad_sum if p_is_1 else real(0.0))
                    + (
                        real(0.0)
                        if p_is_1
                        else select(part_6, total_grad_grad_sum / part_3 * real(0.5), real(0.0))
                    ),
                ),
                real(0.0),
            )
            part_15 = norm_grad_sum_grad != real(0.0)
            part_16 = -norm_grad_sum_grad
            part_17 = part_16 / norm
            for inner in inner_steps(running_norm_grad_sum_2):
                fetch(X, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = x * unit
                y_grad = read(Y_GRAD, inner, real)
                part_4 = part / norm
                part_5 = kept(nest, 0, real) if keeps else y_grad * part_4 / norm
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_12 = x_grad_grad * unit
                part_18 = part_17 * y_grad
                write(Y_GRAD_GRAD, inner, part_12 / norm + select(part_15, part_17 * part_4, real(0.0)))
                feed(
                    running_norm_grad_sum_2,
                    -(part_12 * (y_grad / norm) / norm)
                    + select(part_15, -(part_16 * part_5 / norm), real(0.0))
                    + select(part_15, -(part_18 * part_4 / norm), real(0.0)),
                )
            norm_grad_sum_2 = outcome(running_norm_grad_sum_2)
            total_grad_2 = (
                select(
                    part_14,
                    select(
                        part_2,
                        real(0.0),
                        real(0.0)
                        if p_is_1
                        else select(
                            part_6,
                            select(
                                part_6,
                                real(0.5) * -(total_grad_grad_sum * part_7 / part_3) / part_3,
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                    ),
                    real(0.0),
                )
                + select(part_2, real(0.0), norm_grad_sum_2 if p_is_1 else real(0.0))
                + select(
                    part_2,
                    real(0.0),
                    real(0.0) if p_is_1 else select(part_6, real(0.5) * norm_grad_sum_2 / part_3, real(0.0)),
                )
            )
            part_19 = total_grad_2 != real(0.0)
            part_20 = -total_grad_2
            for inner in inner_steps():
                x = read(X, inner, real)
                part = x * unit
                y_grad = read(Y_GRAD, inner, real)
                part_9 = part != real(0.0)
                part_11 = (part > real(0.0)) | (part == real(0.0)) & part_10
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_12 = x_grad_grad * unit
                part_13 = real(2.0) * part
                part_18 = part_17 * y_grad
                write(
                    X_GRAD,
                    inner,
                    select(
                        part_8, real(0.0) if p_is_1 else part_12 * total_grad * real(2.0) * unit, real(0.0),
                    )
                    + select(part_15, part_18 / norm * unit, real(0.0))
                    + select(
                        part_19,
                        select(part_9, select(part_11, total_grad_2, part_20) * unit, real(0.0))
                        if p_is_1
                        else real(0.0),
                        real(0.0),
                    )
                    + select(part_19, real(0.0) if p_is_1 else total_grad_2 * part_13 * unit, real(0.0)),
                )
        return status()

    return kernel
