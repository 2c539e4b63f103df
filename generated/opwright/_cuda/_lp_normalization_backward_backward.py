# Generated from normalization/lp_normalization.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpNormalizationBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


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
def lp_normalization_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile,
        grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_unit_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_unit_sum = feed(running_unit_sum, inner, x * x)
        unit_sum = outcome(running_unit_sum, outer, 0, 0)
        unit = select(unit_sum > largest_square, shrink, select(unit_sum < least_square, grow, real(1.0)))
        part_10 = unit < real(0.0)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            running_total = feed(running_total, inner, absolute(part) if p_is_1 else part * part)
        total = outcome(running_total, outer, 1, 1)
        part_2 = total == real(0.0)
        part_3 = sqrt(total)
        norm = select(part_2, real(INF), total if p_is_1 else part_3)
        part_6 = total != real(0.0)
        running_norm_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            y_grad = real(read(Y_GRAD, inner))
            part_4 = part / norm
            part_5 = y_grad * part_4 / norm
            running_norm_grad_sum = feed(running_norm_grad_sum, inner, -part_5)
        norm_grad_sum = outcome(running_norm_grad_sum, outer, 2, 2)
        part_7 = real(0.5) * norm_grad_sum / part_3
        total_grad = select(
            part_2,
            real(0.0),
            (norm_grad_sum if p_is_1 else real(0.0))
            + (real(0.0) if p_is_1 else select(part_6, part_7, real(0.0))),
        )
        part_8 = total_grad != real(0.0)
        running_total_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            part_9 = part != real(0.0)
            part_11 = (part > real(0.0)) | (part == real(0.0)) & part_10
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_12 = x_grad_grad * unit
            part_13 = real(2.0) * part
            running_total_grad_grad_sum = feed(
                running_total_grad_grad_sum,
                inner,
                select(
                    part_8,
                    (select(part_9, select(part_11, part_12, real(0.0)), real(0.0)) if p_is_1 else real(0.0))
                    + (
                        select(part_9, select(part_11, real(0.0), -part_12), real(0.0))
                        if p_is_1
                        else real(0.0)
                    )
                    + (real(0.0) if p_is_1 else part_12 * part_13),
                    real(0.0),
                ),
            )
        total_grad_grad_sum = outcome(running_total_grad_grad_sum, outer, 3, 3)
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
        running_norm_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            y_grad = real(read(Y_GRAD, inner))
            part_4 = part / norm
            part_5 = y_grad * part_4 / norm
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_12 = x_grad_grad * unit
            part_18 = part_17 * y_grad
            write(Y_GRAD_GRAD, inner, part_12 / norm + select(part_15, part_17 * part_4, real(0.0)))
            running_norm_grad_sum_2 = feed(
                running_norm_grad_sum_2,
                inner,
                -(part_12 * (y_grad / norm) / norm)
                + select(part_15, -(part_16 * part_5 / norm), real(0.0))
                + select(part_15, -(part_18 * part_4 / norm), real(0.0)),
            )
        norm_grad_sum_2 = outcome(running_norm_grad_sum_2, outer, 4, 4)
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
                            part_6, real(0.5) * -(total_grad_grad_sum * part_7 / part_3) / part_3, real(0.0),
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
        for step in range(inner_steps(outer, 5)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * unit
            y_grad = real(read(Y_GRAD, inner))
            part_9 = part != real(0.0)
            part_11 = (part > real(0.0)) | (part == real(0.0)) & part_10
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_12 = x_grad_grad * unit
            part_13 = real(2.0) * part
            part_18 = part_17 * y_grad
            write(
                X_GRAD,
                inner,
                select(part_8, real(0.0) if p_is_1 else part_12 * total_grad * real(2.0) * unit, real(0.0))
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

    return kernel
