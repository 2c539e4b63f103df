# Generated from loss/smooth_l1_loss.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SmoothL1LossBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# gap[b, r] = abs(x[b, r] - target[b, r])
def smooth_l1_loss_backward_backward_gap_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TARGET, GAP] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            target = read(TARGET, outer, real)
            gap = absolute(x - target)
            write(GAP, outer, gap)
        return status()

    return kernel


# the gradient through loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
def smooth_l1_loss_backward_backward_loss_sum_grad_nest(variant: Variant) -> Any:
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


# the gradient through gap[b, r] = abs(x[b, r] - target[b, r])
# the gradient through the gradient through gap[b, r] = abs(x[b, r] - target[b, r])
# the gradient through the gradient through loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean"
#     else 1)
# the gradient of x
# the gradient of target
# the gradient of loss_grad
def smooth_l1_loss_backward_backward_loss_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        GAP, LOSS_SUM_GRAD, X, TARGET, TARGET_GRAD_GRAD, X_GRAD_GRAD, X_GRAD, TARGET_GRAD, LOSS_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_loss_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        R = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            part_2 = loss_sum_grad / real(2.0)
            for inner in inner_steps(running_loss_sum_grad_grad_sum):
                gap = read(GAP, inner, real)
                part = gap < beta
                part_3 = gap / beta
                gap_grad = (
                    select(part, part_2 * gap / beta, real(0.0))
                    + select(part, part_2 * part_3, real(0.0))
                    + select(part, real(0.0), loss_sum_grad)
                )
                x = read(X, inner, real)
                target = read(TARGET, inner, real)
                part_4 = x - target > real(0.0)
                target_grad_grad = read(TARGET_GRAD_GRAD, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                gap_grad_grad = select(
                    gap_grad != real(0.0),
                    select(part_4, -target_grad_grad, real(0.0))
                    + select(part_4, real(0.0), target_grad_grad)
                    + select(part_4, x_grad_grad, real(0.0))
                    + select(part_4, real(0.0), -x_grad_grad),
                    real(0.0),
                )
                part_5 = gap_grad_grad != real(0.0)
                part_6 = gap_grad_grad / beta
                gap_grad_2 = select(
                    part_5,
                    select(part, part_6 * part_2 + gap_grad_grad * part_2 / beta, real(0.0)),
                    real(0.0),
                )
                part_7 = gap_grad_2 != real(0.0)
                part_8 = select(part_4, gap_grad_2, -gap_grad_2)
                write(X_GRAD, inner, select(part_7, part_8, real(0.0)))
                write(TARGET_GRAD, inner, select(part_7, -part_8, real(0.0)))
                feed(
                    running_loss_sum_grad_grad_sum,
                    select(
                        part_5,
                        select(part, (part_6 * gap + gap_grad_grad * part_3) / real(2.0), real(0.0))
                        + select(part, real(0.0), gap_grad_grad),
                        real(0.0),
                    ),
                )
            loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum)
            write(
                LOSS_GRAD_GRAD,
                outer,
                select(
                    loss_sum_grad_grad_sum != real(0.0),
                    loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)),
                    real(0.0),
                ),
            )
        return status()

    return kernel
