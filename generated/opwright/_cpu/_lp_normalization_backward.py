# Generated from normalization/lp_normalization.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LpNormalizationBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
def lp_normalization_backward_unit_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_unit_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_unit_sum):
                x = read(X, inner, real)
                feed(running_unit_sum, x * x)
            if save_partial_results(nest):
                continue
            unit_sum = outcome(running_unit_sum)
            write(UNIT_SUM, outer, unit_sum)
        return status()

    return kernel


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
def lp_normalization_backward_unit_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [UNIT_SUM, UNIT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            unit_sum = read(UNIT_SUM, outer, real)
            unit = select(unit_sum > largest_square, shrink, select(unit_sum < least_square, grow, real(1.0)))
            write(UNIT, outer, unit)
        return status()

    return kernel


# total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
def lp_normalization_backward_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT, TOTAL] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            unit = read(UNIT, outer, real)
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                part = x * unit
                feed(running_total, absolute(part) if p_is_1 else part * part)
            if save_partial_results(nest):
                continue
            total = outcome(running_total)
            write(TOTAL, outer, total)
        return status()

    return kernel


# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in
#     K)
# the gradient of x
def lp_normalization_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL, Y_GRAD, X, UNIT, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags
    running_norm_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, real)
            part = total == real(0.0)
            part_2 = sqrt(total)
            norm = select(part, real(INF), total if p_is_1 else part_2)
            unit = read(UNIT, outer, real)
            part_5 = unit < real(0.0)
            for inner in inner_steps(running_norm_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_3 = x * unit
                feed(running_norm_grad_sum, -(y_grad * (part_3 / norm) / norm))
            norm_grad_sum = outcome(running_norm_grad_sum)
            total_grad = select(
                part,
                real(0.0),
                (norm_grad_sum if p_is_1 else real(0.0))
                + (
                    real(0.0)
                    if p_is_1
                    else select(total != real(0.0), real(0.5) * norm_grad_sum / part_2, real(0.0))
                ),
            )
            part_4 = total_grad != real(0.0)
            part_6 = -total_grad
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_3 = x * unit
                write(
                    X_GRAD,
                    inner,
                    y_grad / norm * unit
                    + select(
                        part_4,
                        select(
                            part_3 != real(0.0),
                            select((part_3 > real(0.0)) | (part_3 == real(0.0)) & part_5, total_grad, part_6)
                            * unit,
                            real(0.0),
                        )
                        if p_is_1
                        else real(0.0),
                        real(0.0),
                    )
                    + select(
                        part_4, real(0.0) if p_is_1 else total_grad * (real(2.0) * part_3) * unit, real(0.0),
                    ),
                )
        return status()

    return kernel
