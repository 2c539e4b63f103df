# Generated from loss/nll_loss.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of NLLLossBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for r in
#     R)
# count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r,
#     target[b, r]] for r in R)
# the gradient through the gradient through total[b] = sum(0 if target[b, r] == ignore_index else
#     -weight[target[b, r]] * x[b, r, target[b, r]] for r in R)
def nll_loss_backward_backward_total_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, TARGET: GridOperand, WEIGHT: GridOperand, X: GridOperand, LOSS_GRAD: GridOperand,
        WEIGHT_GRAD_GRAD: GridOperand, TOTAL: GridOperand, COUNT: GridOperand, COUNT_GRAD: GridOperand,
        TOTAL_GRAD: GridOperand, TOTAL_GRAD_GRAD_SUM: GridOperand, ignore_index: ThreadTile,
        weight_length: ThreadTile, weight_stride: ThreadTile, x_length: ThreadTile, x_stride: ThreadTile,
        K: ThreadTile, weight_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        loss_grad = real(read(LOSS_GRAD, outer))
        running_total = start(outer, "sum", real)
        running_count = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            checked_index = checked(0, inner, target, weight_length, part_2)
            weight = real(read(WEIGHT, inner, checked_index * weight_stride))
            x = real(read(X, inner, checked(1, inner, target, x_length, part_2) * x_stride))
            running_total = feed(running_total, inner, select(part, real(0.0), -weight * x))
            running_count = feed(running_count, inner, select(part, real(0.0), weight))
        total = outcome(running_total, outer, 0, 0)
        count = outcome(running_count, outer, 0, 1)
        count_grad = -(loss_grad * (total / count) / count) if reduction_is_mean else real(0.0)
        total_grad = (
            (loss_grad / count if reduction_is_mean else real(0.0))
            + (real(0.0) if reduction_is_mean else loss_grad)
        )
        part_3 = total_grad != real(0.0)
        running_total_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            checked_index = checked(0, inner, target, weight_length, part_2)
            x = real(read(X, inner, checked(1, inner, target, x_length, part_2) * x_stride))
            weight_grad_grad = real(
                read(WEIGHT_GRAD_GRAD, inner, checked(2, inner, checked_index, K) * weight_grad_grad_stride),
            )
            running_total_grad_grad_sum = feed(
                running_total_grad_grad_sum,
                inner,
                select(part_3, select(part, real(0.0), -weight_grad_grad * x), real(0.0)),
            )
        total_grad_grad_sum = outcome(running_total_grad_grad_sum, outer, 1, 2)
        write(TOTAL, outer, total)
        write(COUNT, outer, count)
        write(COUNT_GRAD, outer, count_grad)
        write(TOTAL_GRAD, outer, total_grad)
        write(TOTAL_GRAD_GRAD_SUM, outer, total_grad_grad_sum)

    return kernel


# the gradient through the gradient through total[b] = sum(0 if target[b, r] == ignore_index else
#     -weight[target[b, r]] * x[b, r, target[b, r]] for r in R)
def nll_loss_backward_backward_total_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, K: GridOperand, TARGET: GridOperand, TOTAL_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand, WEIGHT: GridOperand, TOTAL_GRAD_GRAD_SUM_2: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand, ignore_index: ThreadTile, x_length: ThreadTile,
        weight_length: ThreadTile, weight_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        total_grad = real(read(TOTAL_GRAD, outer))
        part_3 = total_grad != real(0.0)
        total_grad_grad_sum_2 = real(read(TOTAL_GRAD_GRAD_SUM_2, outer))
        running_total_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k = int64(read(K, inner))
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            weight = real(
                read(WEIGHT, inner, checked(1, inner, target, weight_length, part_2) * weight_stride),
            )
            running_total_grad_grad_sum = feed(
                running_total_grad_grad_sum,
                inner,
                select(
                    k == checked(0, inner, target, x_length, part_2),
                    select(part_3, select(part, real(0.0), x_grad_grad * -weight), real(0.0)),
                    real(0.0),
                ),
            )
        total_grad_grad_sum = outcome(running_total_grad_grad_sum, outer, 0, 0)
        total_grad_grad = total_grad_grad_sum_2 + total_grad_grad_sum
        write(TOTAL_GRAD_GRAD, outer, total_grad_grad)

    return kernel


# the gradient through the gradient through count[b] = sum(0 if target[b, r] == ignore_index else
#     weight[target[b, r]] for r in R)
# the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r,
#     target[b, r]] for r in R)
def nll_loss_backward_backward_total_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, COUNT_GRAD: GridOperand, TARGET: GridOperand, WEIGHT_GRAD_GRAD: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand, LOSS_GRAD: GridOperand, COUNT: GridOperand, TOTAL: GridOperand,
        COUNT_GRAD_GRAD_SUM: GridOperand, COUNT_GRAD_2: GridOperand, TOTAL_GRAD: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, K: ThreadTile,
        weight_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        count_grad = real(read(COUNT_GRAD, outer))
        part = count_grad != real(0.0)
        total_grad_grad = real(read(TOTAL_GRAD_GRAD, outer))
        loss_grad = real(read(LOSS_GRAD, outer))
        count = real(read(COUNT, outer))
        total = real(read(TOTAL, outer))
        part_5 = total / count
        running_count_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part_2 = target == ignore_index
            weight_grad_grad = real(
                read(
                    WEIGHT_GRAD_GRAD,
                    inner,
                    checked(1, inner, checked(0, inner, target, weight_length, logical_not(part_2)), K)
                    * weight_grad_grad_stride,
                ),
            )
            running_count_grad_grad_sum = feed(
                running_count_grad_grad_sum,
                inner,
                select(part, select(part_2, real(0.0), weight_grad_grad), real(0.0)),
            )
        count_grad_grad_sum = outcome(running_count_grad_grad_sum, outer, 0, 0)
        part_3 = count_grad_grad_sum != real(0.0)
        part_4 = -count_grad_grad_sum
        part_6 = part_4 / count * loss_grad
        count_grad_2 = (
            select(
                total_grad_grad != real(0.0),
                -(total_grad_grad * (loss_grad / count) / count) if reduction_is_mean else real(0.0),
                real(0.0),
            )
            + select(
                part_3,
                -(part_4 * (loss_grad * part_5 / count) / count) if reduction_is_mean else real(0.0),
                real(0.0),
            )
            + select(part_3, -(part_6 * part_5 / count) if reduction_is_mean else real(0.0), real(0.0))
        )
        total_grad = select(part_3, part_6 / count if reduction_is_mean else real(0.0), real(0.0))
        write(COUNT_GRAD_GRAD_SUM, outer, count_grad_grad_sum)
        write(COUNT_GRAD_2, outer, count_grad_2)
        write(TOTAL_GRAD, outer, total_grad)

    return kernel


# the gradient of x
def nll_loss_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, K_2: GridOperand, TARGET: GridOperand, TOTAL_GRAD: GridOperand,
        WEIGHT_GRAD_GRAD: GridOperand, TOTAL_GRAD_2: GridOperand, WEIGHT: GridOperand, X_GRAD: GridOperand,
        ignore_index: ThreadTile, x_length: ThreadTile, weight_length: ThreadTile, K: ThreadTile,
        weight_grad_grad_stride: ThreadTile, weight_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        k = int64(read(K_2, outer))
        target = int64(read(TARGET, outer))
        part = target == ignore_index
        part_2 = logical_not(part)
        total_grad = real(read(TOTAL_GRAD, outer))
        checked_index = checked(1, outer, target, weight_length, part_2)
        weight_grad_grad = real(
            read(WEIGHT_GRAD_GRAD, outer, checked(2, outer, checked_index, K) * weight_grad_grad_stride),
        )
        total_grad_2 = real(read(TOTAL_GRAD_2, outer))
        weight = real(read(WEIGHT, outer, checked_index * weight_stride))
        write(
            X_GRAD,
            outer,
            select(
                k == checked(0, outer, target, x_length, part_2),
                select(
                    total_grad != real(0.0),
                    select(part, real(0.0), -weight_grad_grad * total_grad),
                    real(0.0),
                )
                + select(
                    total_grad_2 != real(0.0), select(part, real(0.0), total_grad_2 * -weight), real(0.0),
                ),
                real(0.0),
            ),
        )

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(WEIGHT_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TARGET: GridOperand,
        K_2: GridOperand,
        TOTAL_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand,
        WEIGHT_GRAD_PART: GridOperand,
        ignore_index: ThreadTile,
        weight_length: ThreadTile,
        weight_grad_part___length: ThreadTile,
        weight_grad_part___stride: ThreadTile,
        x_length: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            k_2 = int64(read(K_2, inner))
            total_grad = real(read(TOTAL_GRAD, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                WEIGHT_GRAD_PART,
                inner,
                select(
                    k_2 == checked(2, inner, target, x_length, part_2),
                    select(
                        total_grad != real(0.0),
                        select(part, real(0.0), -(x_grad_grad * total_grad)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, target, weight_length, part_2), weight_grad_part___length)
                * weight_grad_part___stride,
            )

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(WEIGHT_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TARGET: GridOperand,
        COUNT_GRAD: GridOperand,
        WEIGHT_GRAD_PART: GridOperand,
        ignore_index: ThreadTile,
        weight_length: ThreadTile,
        weight_grad_part____length: ThreadTile,
        weight_grad_part____stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            count_grad = real(read(COUNT_GRAD, inner))
            add_to(
                WEIGHT_GRAD_PART,
                inner,
                select(count_grad != real(0.0), select(part, real(0.0), count_grad), real(0.0)),
                checked(
                    1,
                    inner,
                    checked(0, inner, target, weight_length, logical_not(part)),
                    weight_grad_part____length,
                )
                * weight_grad_part____stride,
            )

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(WEIGHT_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_3_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        TARGET: GridOperand,
        TOTAL_GRAD: GridOperand,
        X: GridOperand,
        WEIGHT_GRAD_PART: GridOperand,
        ignore_index: ThreadTile,
        weight_length: ThreadTile,
        weight_grad_part_____length: ThreadTile,
        weight_grad_part_____stride: ThreadTile,
        x_length: ThreadTile,
        x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            total_grad = real(read(TOTAL_GRAD, inner))
            x = real(read(X, inner, checked(2, inner, target, x_length, part_2) * x_stride))
            add_to(
                WEIGHT_GRAD_PART,
                inner,
                select(total_grad != real(0.0), select(part, real(0.0), -(total_grad * x)), real(0.0)),
                checked(
                    1, inner, checked(0, inner, target, weight_length, part_2), weight_grad_part_____length,
                )
                * weight_grad_part_____stride,
            )

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WEIGHT_GRAD_PART: GridOperand, WEIGHT_GRAD_PART_2: GridOperand,
        WEIGHT_GRAD_PART_3: GridOperand, WEIGHT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        weight_grad_part = real(read(WEIGHT_GRAD_PART, outer))
        weight_grad_part_2 = real(read(WEIGHT_GRAD_PART_2, outer))
        weight_grad_part_3 = real(read(WEIGHT_GRAD_PART_3, outer))
        write(WEIGHT_GRAD, outer, weight_grad_part + weight_grad_part_2 + weight_grad_part_3)

    return kernel


# the gradient of loss_grad
def nll_loss_backward_backward_loss_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD_GRAD: GridOperand, COUNT: GridOperand, COUNT_GRAD_GRAD_SUM: GridOperand,
        TOTAL: GridOperand, LOSS_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad_grad = real(read(TOTAL_GRAD_GRAD, outer))
        part = total_grad_grad != real(0.0)
        count = real(read(COUNT, outer))
        count_grad_grad_sum = real(read(COUNT_GRAD_GRAD_SUM, outer))
        total = real(read(TOTAL, outer))
        write(
            LOSS_GRAD_GRAD,
            outer,
            select(part, total_grad_grad / count if reduction_is_mean else real(0.0), real(0.0))
            + select(part, real(0.0) if reduction_is_mean else total_grad_grad, real(0.0))
            + select(
                count_grad_grad_sum != real(0.0),
                -count_grad_grad_sum / count * (total / count) if reduction_is_mean else real(0.0),
                real(0.0),
            ),
        )

    return kernel
