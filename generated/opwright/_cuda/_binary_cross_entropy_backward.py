# Generated from loss/binary_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BinaryCrossEntropyBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, log, log1p, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
# if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
# each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
def binary_cross_entropy_backward_each_nest(variant: GridVariant) -> Any:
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
def binary_cross_entropy_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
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
# the gradient of x
# the gradient of target
# the gradient of weight
def binary_cross_entropy_backward_weight_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, LOSS_SUM_GRAD: GridOperand, WEIGHT: GridOperand, TARGET: GridOperand, X: GridOperand,
        IF_ONE: GridOperand, IF_ZERO: GridOperand, EACH: GridOperand, X_GRAD: GridOperand,
        TARGET_GRAD: GridOperand, WEIGHT_GRAD: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        weight = real(read(WEIGHT, outer))
        each_grad = loss_sum_grad * weight
        part = -each_grad
        target = real(read(TARGET, outer))
        if_zero_grad = part * (real(1.0) - target)
        if_one_grad = each_grad * -target
        x = real(read(X, outer))
        part_2 = x < real(0.5)
        if_one = real(read(IF_ONE, outer))
        if_zero = real(read(IF_ZERO, outer))
        each = real(read(EACH, outer))
        write(
            X_GRAD,
            outer,
            select(part_2, -(if_zero_grad / (real(1.0) + (epsilon - x))), real(0.0))
            + select(part_2, real(0.0), -(if_zero_grad / (real(1.0) - x + epsilon)))
            + select(part_2, if_one_grad / (x + epsilon), real(0.0))
            + select(part_2, real(0.0), if_one_grad / (real(1.0) + (x - real(1.0) + epsilon))),
        )
        write(TARGET_GRAD, outer, -(each_grad * if_one) - part * if_zero)
        write(WEIGHT_GRAD, outer, loss_sum_grad * each)

    return kernel
