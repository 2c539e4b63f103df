# Generated from loss/smooth_l1_loss.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SmoothL1LossBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# gap[b, r] = abs(x[b, r] - target[b, r])
def smooth_l1_loss_backward_gap_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TARGET: GridOperand, GAP: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        target = real(read(TARGET, outer))
        gap = absolute(x - target)
        write(GAP, outer, gap)

    return kernel


# the gradient through loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
def smooth_l1_loss_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(nest: GridNest, LOSS_GRAD: GridOperand, LOSS_SUM_GRAD: GridOperand, R: ThreadTile) -> None:
        outer = outer_place(nest)
        loss_grad = real(read(LOSS_GRAD, outer))
        loss_sum_grad = loss_grad / real(R if reduction_is_mean else int64(1))
        write(LOSS_SUM_GRAD, outer, loss_sum_grad)

    return kernel


# the gradient through gap[b, r] = abs(x[b, r] - target[b, r])
# the gradient of x
# the gradient of target
def smooth_l1_loss_backward_target_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, GAP: GridOperand, LOSS_SUM_GRAD: GridOperand, X: GridOperand, TARGET: GridOperand,
        X_GRAD: GridOperand, TARGET_GRAD: GridOperand, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gap = real(read(GAP, outer))
        part = gap < beta
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        part_2 = loss_sum_grad / real(2.0)
        gap_grad = (
            select(part, part_2 * gap / beta, real(0.0))
            + select(part, part_2 * (gap / beta), real(0.0))
            + select(part, real(0.0), loss_sum_grad)
        )
        part_3 = gap_grad != real(0.0)
        x = real(read(X, outer))
        target = real(read(TARGET, outer))
        part_4 = select(x - target > real(0.0), gap_grad, -gap_grad)
        write(X_GRAD, outer, select(part_3, part_4, real(0.0)))
        write(TARGET_GRAD, outer, select(part_3, -part_4, real(0.0)))

    return kernel
