# Generated from loss/smooth_l1_loss.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SmoothL1LossBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# gap[b, r] = abs(x[b, r] - target[b, r])
def smooth_l1_loss_backward_backward_gap_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TARGET: GridOperand, GAP: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        target = real(read(TARGET, outer))
        gap = absolute(x - target)
        write(GAP, outer, gap)

    return kernel


# the gradient through loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
def smooth_l1_loss_backward_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(nest: GridNest, LOSS_GRAD: GridOperand, LOSS_SUM_GRAD: GridOperand, R: ThreadTile) -> None:
        outer = outer_place(nest)
        loss_grad = real(read(LOSS_GRAD, outer))
        loss_sum_grad = loss_grad / real(R if reduction_is_mean else int64(1))
        write(LOSS_SUM_GRAD, outer, loss_sum_grad)

    return kernel


# the gradient through gap[b, r] = abs(x[b, r] - target[b, r])
# the gradient through the gradient through gap[b, r] = abs(x[b, r] - target[b, r])
# the gradient through the gradient through loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean"
#     else 1)
# the gradient of x
# the gradient of target
# the gradient of loss_grad
def smooth_l1_loss_backward_backward_loss_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, GAP: GridOperand, LOSS_SUM_GRAD: GridOperand, X: GridOperand, TARGET: GridOperand,
        TARGET_GRAD_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        TARGET_GRAD: GridOperand, LOSS_GRAD_GRAD: GridOperand, beta: ThreadTile, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        part_2 = loss_sum_grad / real(2.0)
        running_loss_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            gap = real(read(GAP, inner))
            part = gap < beta
            part_3 = gap / beta
            gap_grad = (
                select(part, part_2 * gap / beta, real(0.0))
                + select(part, part_2 * part_3, real(0.0))
                + select(part, real(0.0), loss_sum_grad)
            )
            x = real(read(X, inner))
            target = real(read(TARGET, inner))
            part_4 = x - target > real(0.0)
            target_grad_grad = real(read(TARGET_GRAD_GRAD, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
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
                part_5, select(part, part_6 * part_2 + gap_grad_grad * part_2 / beta, real(0.0)), real(0.0),
            )
            part_7 = gap_grad_2 != real(0.0)
            part_8 = select(part_4, gap_grad_2, -gap_grad_2)
            write(X_GRAD, inner, select(part_7, part_8, real(0.0)))
            write(TARGET_GRAD, inner, select(part_7, -part_8, real(0.0)))
            running_loss_sum_grad_grad_sum = feed(
                running_loss_sum_grad_grad_sum,
                inner,
                select(
                    part_5,
                    select(part, (part_6 * gap + gap_grad_grad * part_3) / real(2.0), real(0.0))
                    + select(part, real(0.0), gap_grad_grad),
                    real(0.0),
                ),
            )
        loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum, outer, 0, 0)
        write(
            LOSS_GRAD_GRAD,
            outer,
            select(
                loss_sum_grad_grad_sum != real(0.0),
                loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)),
                real(0.0),
            ),
        )

    return kernel
