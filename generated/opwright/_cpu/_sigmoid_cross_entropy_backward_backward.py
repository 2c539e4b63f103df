# Generated from loss/sigmoid_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SigmoidCrossEntropyBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp, int64, log1p, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# tail[b, r] = log1p(exp(-abs(x[b, r])))
# if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
def sigmoid_cross_entropy_backward_backward_each_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, POS_WEIGHT, TARGET, TAIL, IF_ONE, EACH] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            tail = log1p(exp(-absolute(x)))
            pos_weight = read(POS_WEIGHT, outer, real)
            if_one = pos_weight * (maximum(-x, real(0.0)) + tail)
            target = read(TARGET, outer, real)
            each = target * if_one + (real(1.0) - target) * (maximum(x, real(0.0)) + tail)
            write(TAIL, outer, tail)
            write(IF_ONE, outer, if_one)
            write(EACH, outer, each)
        return status()

    return kernel


# the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def sigmoid_cross_entropy_backward_backward_loss_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOSS_GRAD, LOSS_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        R = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            loss_grad = read(LOSS_GRAD, outer, real)
            loss_sum_grad = loss_grad / real(R if reduction_is_mean else int64(1))
            write(LOSS_SUM_GRAD, outer, loss_sum_grad)
        return status()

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
def sigmoid_cross_entropy_backward_backward_loss_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOSS_SUM_GRAD, WEIGHT, TARGET, POS_WEIGHT, X, X_GRAD_GRAD, POS_WEIGHT_GRAD_GRAD, TAIL,
        TARGET_GRAD_GRAD, IF_ONE, WEIGHT_GRAD_GRAD, EACH, X_GRAD, TARGET_GRAD, WEIGHT_GRAD, POS_WEIGHT_GRAD,
        LOSS_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_loss_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        R = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            for inner in inner_steps(running_loss_sum_grad_grad_sum):
                weight = read(WEIGHT, inner, real)
                each_grad = loss_sum_grad * weight
                target = read(TARGET, inner, real)
                if_one_grad = each_grad * target
                part = real(1.0) - target
                pos_weight = read(POS_WEIGHT, inner, real)
                tail_grad = each_grad * part + if_one_grad * pos_weight
                x = read(X, inner, real)
                part_2 = x > real(0.0)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_3 = -x_grad_grad
                part_4 = select(part_2, real(0.0), x_grad_grad) + select(part_2, part_3, real(0.0))
                part_5 = part_4 != real(0.0)
                part_6 = exp(-absolute(x))
                part_7 = real(1.0) + part_6
                part_8 = tail_grad / part_7
                part_9 = part_8 != real(0.0)
                part_10 = part_4 * part_6
                tail_grad_grad = select(part_5, select(part_9, part_10 / part_7, real(0.0)), real(0.0))
                pos_weight_grad_grad = read(POS_WEIGHT_GRAD_GRAD, inner, real)
                part_11 = -x
                tail = read(TAIL, inner, real)
                part_12 = maximum(part_11, real(0.0)) + tail
                part_13 = part_11 >= real(0.0)
                part_14 = tail_grad_grad != real(0.0)
                if_one_grad_grad = (
                    pos_weight_grad_grad * part_12
                    + select(part_13, part_3 * pos_weight, real(0.0))
                    + select(part_14, tail_grad_grad * pos_weight, real(0.0))
                )
                target_grad_grad = read(TARGET_GRAD_GRAD, inner, real)
                if_one = read(IF_ONE, inner, real)
                part_15 = -target_grad_grad
                part_16 = maximum(x, real(0.0)) + tail
                each_grad_grad = (
                    target_grad_grad * if_one
                    + part_15 * part_16
                    + select(part_2, x_grad_grad * part, real(0.0))
                    + select(part_14, tail_grad_grad * part, real(0.0))
                    + if_one_grad_grad * target
                )
                weight_grad_grad = read(WEIGHT_GRAD_GRAD, inner, real)
                each = read(EACH, inner, real)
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
                feed(running_loss_sum_grad_grad_sum, weight_grad_grad * each + each_grad_grad * weight)
            loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum)
            write(LOSS_GRAD_GRAD, outer, loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)))
        return status()

    return kernel
