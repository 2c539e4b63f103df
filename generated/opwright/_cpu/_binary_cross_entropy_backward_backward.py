# Generated from loss/binary_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BinaryCrossEntropyBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, log, log1p, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
# if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
# each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
def binary_cross_entropy_backward_backward_each_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TARGET, IF_ONE, IF_ZERO, EACH] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = x < real(0.5)
            if_one = select(part, log(x + epsilon), log1p(x - real(1.0) + epsilon))
            if_zero = select(part, log1p(epsilon - x), log(real(1.0) - x + epsilon))
            target = read(TARGET, outer, real)
            each = -target * if_one - (real(1.0) - target) * if_zero
            write(IF_ONE, outer, if_one)
            write(IF_ZERO, outer, if_zero)
            write(EACH, outer, each)
        return status()

    return kernel


# the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def binary_cross_entropy_backward_backward_loss_sum_grad_nest(variant: Variant) -> Any:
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
def binary_cross_entropy_backward_backward_loss_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOSS_SUM_GRAD, WEIGHT, TARGET, X, X_GRAD_GRAD, TARGET_GRAD_GRAD, IF_ONE, IF_ZERO, WEIGHT_GRAD_GRAD,
        EACH, X_GRAD, TARGET_GRAD, WEIGHT_GRAD, LOSS_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_loss_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        R = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            for inner in inner_steps(running_loss_sum_grad_grad_sum):
                weight = read(WEIGHT, inner, real)
                each_grad = loss_sum_grad * weight
                part = -each_grad
                target = read(TARGET, inner, real)
                part_2 = real(1.0) - target
                if_zero_grad = part * part_2
                part_3 = -target
                if_one_grad = each_grad * part_3
                x = read(X, inner, real)
                part_4 = x < real(0.5)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
                target_grad_grad = read(TARGET_GRAD_GRAD, inner, real)
                part_10 = -target_grad_grad
                if_one = read(IF_ONE, inner, real)
                if_zero = read(IF_ZERO, inner, real)
                part_11 = if_one_grad_grad != real(0.0)
                part_12 = if_zero_grad_grad != real(0.0)
                each_grad_grad = (
                    part_10 * if_one
                    - part_10 * if_zero
                    + select(part_11, if_one_grad_grad * part_3, real(0.0))
                    + select(part_12, -(if_zero_grad_grad * part_2), real(0.0))
                )
                weight_grad_grad = read(WEIGHT_GRAD_GRAD, inner, real)
                each = read(EACH, inner, real)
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
                feed(running_loss_sum_grad_grad_sum, weight_grad_grad * each + each_grad_grad * weight)
            loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum)
            write(LOSS_GRAD_GRAD, outer, loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)))
        return status()

    return kernel
