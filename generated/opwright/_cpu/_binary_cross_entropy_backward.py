# Generated from loss/binary_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of BinaryCrossEntropyBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, log, log1p, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
# if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
# each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
def binary_cross_entropy_backward_each_nest(variant: Variant) -> Any:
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
def binary_cross_entropy_backward_loss_sum_grad_nest(variant: Variant) -> Any:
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
# the gradient of x
# the gradient of target
# the gradient of weight
def binary_cross_entropy_backward_weight_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOSS_SUM_GRAD, WEIGHT, TARGET, X, IF_ONE, IF_ZERO, EACH, X_GRAD, TARGET_GRAD, WEIGHT_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        epsilon = scalar(0, real)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            weight = read(WEIGHT, outer, real)
            each_grad = loss_sum_grad * weight
            part = -each_grad
            target = read(TARGET, outer, real)
            if_zero_grad = part * (real(1.0) - target)
            if_one_grad = each_grad * -target
            x = read(X, outer, real)
            part_2 = x < real(0.5)
            if_one = read(IF_ONE, outer, real)
            if_zero = read(IF_ZERO, outer, real)
            each = read(EACH, outer, real)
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
        return status()

    return kernel
