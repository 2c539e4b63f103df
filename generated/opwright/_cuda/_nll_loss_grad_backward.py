# Generated from loss/nll_loss_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of NLLLossGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
def nll_loss_grad_backward_label_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, LABEL: GridOperand, ignore_index: ThreadTile, K: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        target = int64(read(TARGET, outer))
        part = target == ignore_index
        label = select(part, int64(-1), checked(0, outer, target, K, logical_not(part)))
        write(LABEL, outer, label)

    return kernel


# count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
def nll_loss_grad_backward_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, WEIGHT: GridOperand, COUNT: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, weight_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_count = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target != ignore_index
            weight = real(read(WEIGHT, inner, checked(0, inner, target, weight_length, part) * weight_stride))
            running_count = feed(running_count, inner, select(part, weight, real(0.0)))
        count = outcome(running_count, outer, 0, 0)
        write(COUNT, outer, count)

    return kernel


# share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# the gradient of g
def nll_loss_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, G: GridOperand, COUNT: GridOperand, K: GridOperand, LABEL: GridOperand,
        DX_GRAD: GridOperand, WEIGHT: GridOperand, SHARE: GridOperand, COUNT_GRAD: GridOperand,
        G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        count = real(read(COUNT, outer))
        part = g / count
        share = part if reduction_is_mean else g
        running_share_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k = int64(read(K, inner))
            label = int64(read(LABEL, inner))
            dx_grad = real(read(DX_GRAD, inner))
            weight = real(read(WEIGHT, inner))
            running_share_grad_sum = feed(
                running_share_grad_sum, inner, select(k == label, -(dx_grad * weight), real(0.0)),
            )
        share_grad_sum = outcome(running_share_grad_sum, outer, 0, 0)
        part_2 = share_grad_sum != real(0.0)
        count_grad = select(
            part_2, -(share_grad_sum * part / count) if reduction_is_mean else real(0.0), real(0.0),
        )
        write(SHARE, outer, share)
        write(COUNT_GRAD, outer, count_grad)
        write(
            G_GRAD,
            outer,
            select(
                part_2,
                (share_grad_sum / count if reduction_is_mean else real(0.0))
                + (real(0.0) if reduction_is_mean else share_grad_sum),
                real(0.0),
            ),
        )

    return kernel


# the gradient of weight
def nll_loss_grad_backward_weight_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(WEIGHT_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of weight
def nll_loss_grad_backward_weight_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, COUNT_GRAD: GridOperand, WEIGHT_GRAD_PART: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, weight_grad_part_length: ThreadTile,
        weight_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target != ignore_index
            count_grad = real(read(COUNT_GRAD, inner))
            add_to(
                WEIGHT_GRAD_PART,
                inner,
                select(count_grad != real(0.0), select(part, count_grad, real(0.0)), real(0.0)),
                checked(1, inner, checked(0, inner, target, weight_length, part), weight_grad_part_length)
                * weight_grad_part_stride,
            )

    return kernel


# the gradient of weight
def nll_loss_grad_backward_weight_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, K: GridOperand, LABEL: GridOperand, DX_GRAD: GridOperand, SHARE: GridOperand,
        WEIGHT_GRAD_PART: GridOperand, WEIGHT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        k = int64(read(K, outer))
        weight_grad_part = real(read(WEIGHT_GRAD_PART, outer))
        running_weight_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            label = int64(read(LABEL, inner))
            dx_grad = real(read(DX_GRAD, inner))
            share = real(read(SHARE, inner))
            running_weight_grad_sum = feed(
                running_weight_grad_sum, inner, select(k == label, dx_grad * -share, real(0.0)),
            )
        weight_grad_sum = outcome(running_weight_grad_sum, outer, 0, 0)
        write(WEIGHT_GRAD, outer, weight_grad_sum + weight_grad_part)

    return kernel
