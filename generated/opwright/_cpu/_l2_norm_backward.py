# Generated from normalization/l2_norm.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of L2NormBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
def l2_norm_backward_unit_sum_nest(variant: Variant) -> Any:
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


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
def l2_norm_backward_unit_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [UNIT_SUM, UNIT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        largest_square = scalar(1, real)
        shrink = scalar(2, real)
        least_square = scalar(3, real)
        grow = scalar(4, real)
        for outer in outer_steps(lo, hi):
            unit_sum = read(UNIT_SUM, outer, real)
            part = unit_sum + epsilon
            unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
            write(UNIT, outer, unit)
        return status()

    return kernel


# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
def l2_norm_backward_factor_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, UNIT, FACTOR_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            unit = read(UNIT, outer, real)
            for inner in inner_steps(running_factor_sum):
                x = read(X, inner, real)
                part = x * unit
                feed(running_factor_sum, part * part)
            if save_partial_results(nest):
                continue
            factor_sum = outcome(running_factor_sum)
            write(FACTOR_SUM, outer, factor_sum)
        return status()

    return kernel


# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
# the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] *
#     unit[b]))
# the gradient of x
def l2_norm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [FACTOR_SUM, UNIT, Y_GRAD, X, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_factor_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            factor_sum = read(FACTOR_SUM, outer, real)
            unit = read(UNIT, outer, real)
            part = epsilon * unit
            part_2 = part * unit
            part_3 = maximum(factor_sum, part_2)
            factor = rsqrt(part_3)
            for inner in inner_steps(running_factor_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_4 = x * unit
                feed(running_factor_grad_sum, y_grad * part_4)
            factor_grad_sum = outcome(running_factor_grad_sum)
            factor_sum_grad = select(
                (factor_sum > part_2) | (factor_sum == part_2) & (-(part + part) < real(0.0)),
                real(-0.5) * factor_grad_sum * factor / part_3,
                real(0.0),
            )
            part_5 = factor_sum_grad != real(0.0)
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_4 = x * unit
                write(
                    X_GRAD,
                    inner,
                    y_grad * factor * unit
                    + select(part_5, factor_sum_grad * (real(2.0) * part_4) * unit, real(0.0)),
                )
        return status()

    return kernel
