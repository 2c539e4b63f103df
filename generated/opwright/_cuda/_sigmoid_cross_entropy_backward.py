# Generated from loss/sigmoid_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SigmoidCrossEntropyBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp, int64, log1p, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# tail[b, r] = log1p(exp(-abs(x[b, r])))
# if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
def sigmoid_cross_entropy_backward_each_nest(variant: GridVariant) -> Any:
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
def sigmoid_cross_entropy_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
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
# the gradient of x
# the gradient of target
# the gradient of weight
# the gradient of pos_weight
def sigmoid_cross_entropy_backward_pos_weight_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, LOSS_SUM_GRAD: GridOperand, WEIGHT: GridOperand, TARGET: GridOperand,
        POS_WEIGHT: GridOperand, X: GridOperand, IF_ONE: GridOperand, TAIL: GridOperand, EACH: GridOperand,
        X_GRAD: GridOperand, TARGET_GRAD: GridOperand, WEIGHT_GRAD: GridOperand, POS_WEIGHT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        weight = real(read(WEIGHT, outer))
        each_grad = loss_sum_grad * weight
        target = real(read(TARGET, outer))
        if_one_grad = each_grad * target
        part = each_grad * (real(1.0) - target)
        pos_weight = real(read(POS_WEIGHT, outer))
        part_2 = if_one_grad * pos_weight
        tail_grad = part + part_2
        x = real(read(X, outer))
        part_3 = x > real(0.0)
        part_4 = -x
        part_5 = exp(-absolute(x))
        part_6 = tail_grad / (real(1.0) + part_5)
        part_7 = select(part_6 != real(0.0), part_6 * part_5, real(0.0))
        if_one = real(read(IF_ONE, outer))
        tail = real(read(TAIL, outer))
        each = real(read(EACH, outer))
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

    return kernel
