# Generated from loss/sigmoid_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SigmoidCrossEntropyBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp, int64, log1p, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# tail[b, r] = log1p(exp(-abs(x[b, r])))
# if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
def sigmoid_cross_entropy_backward_backward_each_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, POS_WEIGHT: GridOperand, TARGET: GridOperand, TAIL: GridOperand,
        IF_ONE: GridOperand, EACH: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        tail = log1p(exp(-absolute(x)))
        pos_weight = real(read(POS_WEIGHT, outer))
        if_one = pos_weight * (maximum(-x, real(0.0)) + tail)
        target = real(read(TARGET, outer))
        each = target * if_one + (real(1.0) - target) * (maximum(x, real(0.0)) + tail)
        write(TAIL, outer, tail)
        write(IF_ONE, outer, if_one)
        write(EACH, outer, each)

    return kernel


# the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def sigmoid_cross_entropy_backward_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(nest: GridNest, LOSS_GRAD: GridOperand, LOSS_SUM_GRAD: GridOperand, R: ThreadTile) -> None:
        outer = outer_place(nest)
        loss_grad = real(read(LOSS_GRAD, outer))
        loss_sum_grad = loss_grad / real(R if reduction_is_mean else int64(1))
        write(LOSS_SUM_GRAD, outer, loss_sum_grad)

    return kernel


# the gradient through each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) +
#     tail[b, r])
# the gradient through if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# the gradient through tail[b, r] = log1p(exp(-abs(x[b, r])))
# the gradient through the gradient through tail[b, r] = log1p(exp(-abs(x[b, r])))
# the gradient through the gradient through if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# the gradient through the gradient through each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) *
#     (max(x[b, r], 0) + tail[b, r])
# the gradient through the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if
#     reduction == "mean" else 1)
# the gradient of x
# the gradient of target
# the gradient of weight
# the gradient of pos_weight
# the gradient of loss_grad
def sigmoid_cross_entropy_backward_backward_loss_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, LOSS_SUM_GRAD: GridOperand, WEIGHT: GridOperand, TARGET: GridOperand,
        POS_WEIGHT: GridOperand, X: GridOperand, X_GRAD_GRAD: GridOperand, POS_WEIGHT_GRAD_GRAD: GridOperand,
        TAIL: GridOperand, TARGET_GRAD_GRAD: GridOperand, IF_ONE: GridOperand, WEIGHT_GRAD_GRAD: GridOperand,
        EACH: GridOperand, X_GRAD: GridOperand, TARGET_GRAD: GridOperand, WEIGHT_GRAD: GridOperand,
        POS_WEIGHT_GRAD: GridOperand, LOSS_GRAD_GRAD: GridOperand, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        running_loss_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weight = real(read(WEIGHT, inner))
            each_grad = loss_sum_grad * weight
            target = real(read(TARGET, inner))
            if_one_grad = each_grad * target
            part = real(1.0) - target
            pos_weight = real(read(POS_WEIGHT, inner))
            tail_grad = each_grad * part + if_one_grad * pos_weight
            x = real(read(X, inner))
            part_2 = x > real(0.0)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_3 = -x_grad_grad
            part_4 = select(part_2, real(0.0), x_grad_grad) + select(part_2, part_3, real(0.0))
            part_5 = part_4 != real(0.0)
            part_6 = exp(-absolute(x))
            part_7 = real(1.0) + part_6
            part_8 = tail_grad / part_7
            part_9 = part_8 != real(0.0)
            part_10 = part_4 * part_6
            tail_grad_grad = select(part_5, select(part_9, part_10 / part_7, real(0.0)), real(0.0))
            pos_weight_grad_grad = real(read(POS_WEIGHT_GRAD_GRAD, inner))
            part_11 = -x
            tail = real(read(TAIL, inner))
            part_12 = maximum(part_11, real(0.0)) + tail
            part_13 = part_11 >= real(0.0)
            part_14 = tail_grad_grad != real(0.0)
            if_one_grad_grad = (
                pos_weight_grad_grad * part_12
                + select(part_13, part_3 * pos_weight, real(0.0))
                + select(part_14, tail_grad_grad * pos_weight, real(0.0))
            )
            target_grad_grad = real(read(TARGET_GRAD_GRAD, inner))
            if_one = real(read(IF_ONE, inner))
            part_15 = -target_grad_grad
            part_16 = maximum(x, real(0.0)) + tail
            each_grad_grad = (
                target_grad_grad * if_one
                + part_15 * part_16
                + select(part_2, x_grad_grad * part, real(0.0))
                + select(part_14, tail_grad_grad * part, real(0.0))
                + if_one_grad_grad * target
            )
            weight_grad_grad = real(read(WEIGHT_GRAD_GRAD, inner))
            each = real(read(EACH, inner))
            each_grad_2 = weight_grad_grad * loss_sum_grad
            if_one_grad_2 = target_grad_grad * each_grad + each_grad_2 * target
            part_17 = pos_weight_grad_grad * if_one_grad
            part_18 = part_15 * each_grad
            part_19 = each_grad_2 * part
            part_20 = if_one_grad_2 * pos_weight
            tail_grad_2 = part_17 + part_18 + part_19 + part_20
            part_21 = part_4 * part_8 - part_10 * part_8 / part_7
            part_22 = select(part_21 != real(0.0), part_21 * part_6, real(0.0))
            part_23 = tail_grad_2 / part_7
            part_24 = select(part_23 != real(0.0), part_23 * part_6, real(0.0))
            write(
                X_GRAD,
                inner,
                select(part_13, -part_17, real(0.0))
                + select(part_2, part_18, real(0.0))
                + select(part_5, select(part_9, select(part_2, -part_22, part_22), real(0.0)), real(0.0))
                + select(part_2, part_19, real(0.0))
                + select(part_13, -part_20, real(0.0))
                + select(part_2, -part_24, part_24),
            )
            write(
                TARGET_GRAD,
                inner,
                select(part_2, -(x_grad_grad * each_grad), real(0.0))
                + select(part_14, -(tail_grad_grad * each_grad), real(0.0))
                + if_one_grad_grad * each_grad
                + each_grad_2 * if_one
                - each_grad_2 * part_16,
            )
            write(WEIGHT_GRAD, inner, each_grad_grad * loss_sum_grad)
            write(
                POS_WEIGHT_GRAD,
                inner,
                select(part_13, part_3 * if_one_grad, real(0.0))
                + select(part_14, tail_grad_grad * if_one_grad, real(0.0))
                + if_one_grad_2 * part_12,
            )
            running_loss_sum_grad_grad_sum = feed(
                running_loss_sum_grad_grad_sum, inner, weight_grad_grad * each + each_grad_grad * weight,
            )
        loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum, outer, 0, 0)
        write(LOSS_GRAD_GRAD, outer, loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)))

    return kernel
