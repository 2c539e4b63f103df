# Generated from loss/binary_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BinaryCrossEntropyBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, log, log1p, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
# if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
# each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
def binary_cross_entropy_backward_backward_each_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, TARGET: GridOperand, IF_ONE: GridOperand, IF_ZERO: GridOperand,
        EACH: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x < real(0.5)
        if_one = select(part, log(x + epsilon), log1p(x - real(1.0) + epsilon))
        if_zero = select(part, log1p(epsilon - x), log(real(1.0) - x + epsilon))
        target = real(read(TARGET, outer))
        each = -target * if_one - (real(1.0) - target) * if_zero
        write(IF_ONE, outer, if_one)
        write(IF_ZERO, outer, if_zero)
        write(EACH, outer, each)

    return kernel


# the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def binary_cross_entropy_backward_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(nest: GridNest, LOSS_GRAD: GridOperand, LOSS_SUM_GRAD: GridOperand, R: ThreadTile) -> None:
        outer = outer_place(nest)
        loss_grad = real(read(LOSS_GRAD, outer))
        loss_sum_grad = loss_grad / real(R if reduction_is_mean else int64(1))
        write(LOSS_SUM_GRAD, outer, loss_sum_grad)

    return kernel


# the gradient through each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
# the gradient through if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] +
#     epsilon)
# the gradient through if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 +
#     epsilon)
# the gradient through the gradient through if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else
#     log1p(x[b, r] - 1 + epsilon)
# the gradient through the gradient through if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else
#     log(1 - x[b, r] + epsilon)
# the gradient through the gradient through each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) *
#     if_zero[b, r]
# the gradient through the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if
#     reduction == "mean" else 1)
# the gradient of x
# the gradient of target
# the gradient of weight
# the gradient of loss_grad
def binary_cross_entropy_backward_backward_loss_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, LOSS_SUM_GRAD: GridOperand, WEIGHT: GridOperand, TARGET: GridOperand, X: GridOperand,
        X_GRAD_GRAD: GridOperand, TARGET_GRAD_GRAD: GridOperand, IF_ONE: GridOperand, IF_ZERO: GridOperand,
        WEIGHT_GRAD_GRAD: GridOperand, EACH: GridOperand, X_GRAD: GridOperand, TARGET_GRAD: GridOperand,
        WEIGHT_GRAD: GridOperand, LOSS_GRAD_GRAD: GridOperand, epsilon: ThreadTile, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        running_loss_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weight = real(read(WEIGHT, inner))
            each_grad = loss_sum_grad * weight
            part = -each_grad
            target = real(read(TARGET, inner))
            part_2 = real(1.0) - target
            if_zero_grad = part * part_2
            part_3 = -target
            if_one_grad = each_grad * part_3
            x = real(read(X, inner))
            part_4 = x < real(0.5)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_5 = x + epsilon
            part_6 = real(1.0) + (x - real(1.0) + epsilon)
            if_one_grad_grad = (
                select(part_4, x_grad_grad / part_5, real(0.0))
                + select(part_4, real(0.0), x_grad_grad / part_6)
            )
            part_7 = -x_grad_grad
            part_8 = real(1.0) + (epsilon - x)
            part_9 = real(1.0) - x + epsilon
            if_zero_grad_grad = (
                select(part_4, part_7 / part_8, real(0.0)) + select(part_4, real(0.0), part_7 / part_9)
            )
            target_grad_grad = real(read(TARGET_GRAD_GRAD, inner))
            part_10 = -target_grad_grad
            if_one = real(read(IF_ONE, inner))
            if_zero = real(read(IF_ZERO, inner))
            part_11 = if_one_grad_grad != real(0.0)
            part_12 = if_zero_grad_grad != real(0.0)
            each_grad_grad = (
                part_10 * if_one
                - part_10 * if_zero
                + select(part_11, if_one_grad_grad * part_3, real(0.0))
                + select(part_12, -(if_zero_grad_grad * part_2), real(0.0))
            )
            weight_grad_grad = real(read(WEIGHT_GRAD_GRAD, inner))
            each = real(read(EACH, inner))
            each_grad_2 = weight_grad_grad * loss_sum_grad
            part_13 = -each_grad_2
            if_zero_grad_2 = part_10 * part + part_13 * part_2
            if_one_grad_2 = part_10 * each_grad + each_grad_2 * part_3
            write(
                X_GRAD,
                inner,
                select(part_4, part_7 * (if_zero_grad / part_8) / part_8, real(0.0))
                + select(part_4, real(0.0), part_7 * (if_zero_grad / part_9) / part_9)
                + select(part_4, -(x_grad_grad * (if_one_grad / part_5) / part_5), real(0.0))
                + select(part_4, real(0.0), -(x_grad_grad * (if_one_grad / part_6) / part_6))
                + select(part_4, -(if_zero_grad_2 / part_8), real(0.0))
                + select(part_4, real(0.0), -(if_zero_grad_2 / part_9))
                + select(part_4, if_one_grad_2 / part_5, real(0.0))
                + select(part_4, real(0.0), if_one_grad_2 / part_6),
            )
            write(
                TARGET_GRAD,
                inner,
                select(part_11, -(if_one_grad_grad * each_grad), real(0.0))
                + select(part_12, -(if_zero_grad_grad * part), real(0.0))
                - each_grad_2 * if_one
                - part_13 * if_zero,
            )
            write(WEIGHT_GRAD, inner, each_grad_grad * loss_sum_grad)
            running_loss_sum_grad_grad_sum = feed(
                running_loss_sum_grad_grad_sum, inner, weight_grad_grad * each + each_grad_grad * weight,
            )
        loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum, outer, 0, 0)
        write(LOSS_GRAD_GRAD, outer, loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)))

    return kernel
