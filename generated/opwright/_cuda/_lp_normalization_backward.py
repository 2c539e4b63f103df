# Generated from normalization/lp_normalization.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpNormalizationBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
def lp_normalization_backward_unit_sum_nest(variant: GridVariant) -> Any:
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


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
def lp_normalization_backward_unit_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, UNIT_SUM: GridOperand, UNIT: GridOperand, largest_square: ThreadTile,
        shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        unit_sum = real(read(UNIT_SUM, outer))
        unit = select(unit_sum > largest_square, shrink, select(unit_sum < least_square, grow, real(1.0)))
        write(UNIT, outer, unit)

    return kernel


# total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
def lp_normalization_backward_total_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, UNIT: GridOperand, TOTAL: GridOperand) -> None:
        outer = outer_place(nest)
        unit = real(read(UNIT, outer))
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            running_total = feed(running_total, inner, absolute(part) if p_is_1 else part * part)
        total = outcome(running_total, outer, 0, 0)
        write(TOTAL, outer, total)

    return kernel


# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in
#     K)
# the gradient of x
def lp_normalization_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags

    def kernel(
        nest: GridNest, TOTAL: GridOperand, Y_GRAD: GridOperand, X: GridOperand, UNIT: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total = real(read(TOTAL, outer))
        part = total == real(0.0)
        part_2 = sqrt(total)
        norm = select(part, real(INF), total if p_is_1 else part_2)
        unit = real(read(UNIT, outer))
        part_5 = unit < real(0.0)
        running_norm_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_3 = x * unit
            running_norm_grad_sum = feed(running_norm_grad_sum, inner, -(y_grad * (part_3 / norm) / norm))
        norm_grad_sum = outcome(running_norm_grad_sum, outer, 0, 0)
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
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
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

    return kernel
