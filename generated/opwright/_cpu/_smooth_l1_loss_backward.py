# Generated from loss/smooth_l1_loss.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SmoothL1LossBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# gap[b, r] = abs(x[b, r] - target[b, r])
def smooth_l1_loss_backward_gap_nest(variant: Variant) -> Any:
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
def smooth_l1_loss_backward_loss_sum_grad_nest(variant: Variant) -> Any:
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
# the gradient of x
# the gradient of target
def smooth_l1_loss_backward_target_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GAP, LOSS_SUM_GRAD, X, TARGET, X_GRAD, TARGET_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            gap = read(GAP, outer, real)
            part = gap < beta
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            part_2 = loss_sum_grad / real(2.0)
            gap_grad = (
                select(part, part_2 * gap / beta, real(0.0))
                + select(part, part_2 * (gap / beta), real(0.0))
                + select(part, real(0.0), loss_sum_grad)
            )
            part_3 = gap_grad != real(0.0)
            x = read(X, outer, real)
            target = read(TARGET, outer, real)
            part_4 = select(x - target > real(0.0), gap_grad, -gap_grad)
            write(X_GRAD, outer, select(part_3, part_4, real(0.0)))
            write(TARGET_GRAD, outer, select(part_3, -part_4, real(0.0)))
        return status()

    return kernel
