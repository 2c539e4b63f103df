# Generated from loss/sigmoid_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SigmoidCrossEntropyBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, exp, int64, log1p, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# tail[b, r] = log1p(exp(-abs(x[b, r])))
# if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
def sigmoid_cross_entropy_backward_each_nest(variant: Variant) -> Any:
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
def sigmoid_cross_entropy_backward_loss_sum_grad_nest(variant: Variant) -> Any:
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
# the gradient of x
# the gradient of target
# the gradient of weight
# the gradient of pos_weight
def sigmoid_cross_entropy_backward_pos_weight_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOSS_SUM_GRAD, WEIGHT, TARGET, POS_WEIGHT, X, IF_ONE, TAIL, EACH, X_GRAD, TARGET_GRAD, WEIGHT_GRAD,
        POS_WEIGHT_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            weight = read(WEIGHT, outer, real)
            each_grad = loss_sum_grad * weight
            target = read(TARGET, outer, real)
            if_one_grad = each_grad * target
            part = each_grad * (real(1.0) - target)
            pos_weight = read(POS_WEIGHT, outer, real)
            part_2 = if_one_grad * pos_weight
            tail_grad = part + part_2
            x = read(X, outer, real)
            part_3 = x > real(0.0)
            part_4 = -x
            part_5 = exp(-absolute(x))
            part_6 = tail_grad / (real(1.0) + part_5)
            part_7 = select(part_6 != real(0.0), part_6 * part_5, real(0.0))
            if_one = read(IF_ONE, outer, real)
            tail = read(TAIL, outer, real)
            each = read(EACH, outer, real)
            write(
                X_GRAD,
                outer,
                select(part_3, part, real(0.0))
                + select(part_4 >= real(0.0), -part_2, real(0.0))
                + select(part_3, -part_7, part_7),
            )
            write(TARGET_GRAD, outer, each_grad * if_one - each_grad * (maximum(x, real(0.0)) + tail))
            write(WEIGHT_GRAD, outer, loss_sum_grad * each)
            write(POS_WEIGHT_GRAD, outer, if_one_grad * (maximum(part_4, real(0.0)) + tail))
        return status()

    return kernel
