# Generated from normalization/l2_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of L2NormBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
def l2_norm_backward_unit_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, UNIT_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_unit_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_unit_sum = feed(running_unit_sum, inner, x * x)
        unit_sum = outcome(running_unit_sum, outer, 0, 0)
        write(UNIT_SUM, outer, unit_sum)

    return kernel


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
def l2_norm_backward_unit_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, UNIT_SUM: GridOperand, UNIT: GridOperand, epsilon: ThreadTile,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        unit_sum = real(read(UNIT_SUM, outer))
        part = unit_sum + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        write(UNIT, outer, unit)

    return kernel


# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
def l2_norm_backward_factor_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, UNIT: GridOperand, FACTOR_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        unit = real(read(UNIT, outer))
        running_factor_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            running_factor_sum = feed(running_factor_sum, inner, part * part)
        factor_sum = outcome(running_factor_sum, outer, 0, 0)
        write(FACTOR_SUM, outer, factor_sum)

    return kernel


# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
# the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] *
#     unit[b]))
# the gradient of x
def l2_norm_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, FACTOR_SUM: GridOperand, UNIT: GridOperand, Y_GRAD: GridOperand, X: GridOperand,
        X_GRAD: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        factor_sum = real(read(FACTOR_SUM, outer))
        unit = real(read(UNIT, outer))
        part = epsilon * unit
        part_2 = part * unit
        part_3 = maximum(factor_sum, part_2)
        factor = rsqrt(part_3)
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_4 = x * unit
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * part_4)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 0)
        factor_sum_grad = select(
            (factor_sum > part_2) | (factor_sum == part_2) & (-(part + part) < real(0.0)),
            real(-0.5) * factor_grad_sum * factor / part_3,
            real(0.0),
        )
        part_5 = factor_sum_grad != real(0.0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_4 = x * unit
            write(
                X_GRAD,
                inner,
                y_grad * factor * unit
                + select(part_5, factor_sum_grad * (real(2.0) * part_4) * unit, real(0.0)),
            )

    return kernel
