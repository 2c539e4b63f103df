# Generated from loss/nll_loss_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of NLLLossGradBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
# count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# share[b] = g[b] / count[b] if reduction == "mean" else g[b]
def nll_loss_grad_backward_backward_share_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, TARGET: GridOperand, WEIGHT: GridOperand, G: GridOperand, LABEL: GridOperand,
        COUNT: GridOperand, SHARE: GridOperand, ignore_index: ThreadTile, K: ThreadTile,
        weight_length: ThreadTile, is_used: ThreadTile, weight_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_3 = is_used != int64(0)
        g = real(read(G, outer))
        running_count = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            label = select(part, int64(-1), checked(0, inner, target, K, logical_not(part)))
            part_2 = target != ignore_index
            weight = real(
                read(
                    WEIGHT, inner, checked(1, inner, target, weight_length, part_3 & part_2) * weight_stride,
                ),
            )
            write(LABEL, inner, label)
            running_count = feed(running_count, inner, select(part_2, weight, real(0.0)))
        count = outcome(running_count, outer, 0, 0)
        share = g / count if reduction_is_mean else g
        write(COUNT, outer, count)
        write(SHARE, outer, share)

    return kernel


# the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
def nll_loss_grad_backward_backward_count_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, K: GridOperand, LABEL: GridOperand, DX_GRAD: GridOperand, WEIGHT: GridOperand,
        G: GridOperand, COUNT: GridOperand, SHARE_GRAD_SUM: GridOperand, COUNT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        g = real(read(G, outer))
        count = real(read(COUNT, outer))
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
        count_grad = select(
            share_grad_sum != real(0.0),
            -(share_grad_sum * (g / count) / count) if reduction_is_mean else real(0.0),
            real(0.0),
        )
        write(SHARE_GRAD_SUM, outer, share_grad_sum)
        write(COUNT_GRAD, outer, count_grad)

    return kernel


# the gradient through the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] !=
#     ignore_index else 0 for r in R)
# the gradient through the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
def nll_loss_grad_backward_backward_share_grad_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, COUNT_GRAD: GridOperand, TARGET: GridOperand, WEIGHT_GRAD_GRAD: GridOperand,
        SHARE_GRAD_SUM: GridOperand, G_GRAD_GRAD: GridOperand, COUNT: GridOperand, G: GridOperand,
        COUNT_GRAD_GRAD_SUM: GridOperand, SHARE_GRAD_SUM_GRAD: GridOperand, ignore_index: ThreadTile,
        weight_length: ThreadTile, K: ThreadTile, weight_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        count_grad = real(read(COUNT_GRAD, outer))
        part = count_grad != real(0.0)
        share_grad_sum = real(read(SHARE_GRAD_SUM, outer))
        part_3 = share_grad_sum != real(0.0)
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        count = real(read(COUNT, outer))
        g = real(read(G, outer))
        running_count_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part_2 = target != ignore_index
            weight_grad_grad = real(
                read(
                    WEIGHT_GRAD_GRAD,
                    inner,
                    checked(1, inner, checked(0, inner, target, weight_length, part_2), K)
                    * weight_grad_grad_stride,
                ),
            )
            running_count_grad_grad_sum = feed(
                running_count_grad_grad_sum,
                inner,
                select(part, select(part_2, weight_grad_grad, real(0.0)), real(0.0)),
            )
        count_grad_grad_sum = outcome(running_count_grad_grad_sum, outer, 0, 0)
        share_grad_sum_grad = (
            select(part_3, g_grad_grad / count if reduction_is_mean else real(0.0), real(0.0))
            + select(part_3, real(0.0) if reduction_is_mean else g_grad_grad, real(0.0))
            + select(
                count_grad_grad_sum != real(0.0),
                select(
                    part_3,
                    -count_grad_grad_sum / count * (g / count) if reduction_is_mean else real(0.0),
                    real(0.0),
                ),
                real(0.0),
            )
        )
        write(COUNT_GRAD_GRAD_SUM, outer, count_grad_grad_sum)
        write(SHARE_GRAD_SUM_GRAD, outer, share_grad_sum_grad)

    return kernel


# the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# the gradient of g
def nll_loss_grad_backward_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, K: GridOperand, LABEL: GridOperand, WEIGHT_GRAD_GRAD: GridOperand,
        DX_GRAD: GridOperand, SHARE_GRAD_SUM_2: GridOperand, G_GRAD_GRAD: GridOperand, COUNT: GridOperand,
        COUNT_GRAD_GRAD_SUM: GridOperand, G: GridOperand, COUNT_GRAD: GridOperand, G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        share_grad_sum_2 = real(read(SHARE_GRAD_SUM_2, outer))
        part = share_grad_sum_2 != real(0.0)
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        count = real(read(COUNT, outer))
        count_grad_grad_sum = real(read(COUNT_GRAD_GRAD_SUM, outer))
        part_2 = count_grad_grad_sum != real(0.0)
        part_3 = -count_grad_grad_sum
        g = real(read(G, outer))
        part_4 = g / count
        part_5 = part_3 / count * share_grad_sum_2
        running_share_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            k = int64(read(K, inner))
            label = int64(read(LABEL, inner))
            weight_grad_grad = real(read(WEIGHT_GRAD_GRAD, inner))
            dx_grad = real(read(DX_GRAD, inner))
            running_share_grad_sum = feed(
                running_share_grad_sum, inner, select(k == label, -(weight_grad_grad * dx_grad), real(0.0)),
            )
        share_grad_sum = outcome(running_share_grad_sum, outer, 0, 0)
        part_6 = share_grad_sum != real(0.0)
        count_grad = (
            select(
                part,
                -(g_grad_grad * (share_grad_sum_2 / count) / count) if reduction_is_mean else real(0.0),
                real(0.0),
            )
            + select(
                part_2,
                select(
                    part,
                    -(part_3 * (share_grad_sum_2 * part_4 / count) / count)
                    if reduction_is_mean
                    else real(0.0),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_2,
                select(part, -(part_5 * part_4 / count) if reduction_is_mean else real(0.0), real(0.0)),
                real(0.0),
            )
            + select(
                part_6, -(share_grad_sum * part_4 / count) if reduction_is_mean else real(0.0), real(0.0),
            )
        )
        write(COUNT_GRAD, outer, count_grad)
        write(
            G_GRAD,
            outer,
            select(
                part_2,
                select(part, part_5 / count if reduction_is_mean else real(0.0), real(0.0)),
                real(0.0),
            )
            + select(part_6, share_grad_sum / count if reduction_is_mean else real(0.0), real(0.0))
            + select(part_6, real(0.0) if reduction_is_mean else share_grad_sum, real(0.0)),
        )

    return kernel


# the gradient of weight
def nll_loss_grad_backward_backward_weight_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(WEIGHT_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of weight
def nll_loss_grad_backward_backward_weight_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, COUNT_GRAD: GridOperand, WEIGHT_GRAD_PART: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, weight_grad_part__length: ThreadTile,
        weight_grad_part__stride: ThreadTile,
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
                checked(1, inner, checked(0, inner, target, weight_length, part), weight_grad_part__length)
                * weight_grad_part__stride,
            )

    return kernel


# the gradient of weight
# the gradient of dx_grad
def nll_loss_grad_backward_backward_dx_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SHARE_GRAD_SUM_GRAD: GridOperand, K: GridOperand, LABEL: GridOperand,
        DX_GRAD: GridOperand, WEIGHT_GRAD_PART: GridOperand, WEIGHT_GRAD_GRAD: GridOperand,
        SHARE: GridOperand, WEIGHT: GridOperand, WEIGHT_GRAD: GridOperand, DX_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        k = int64(read(K, outer))
        weight_grad_part = real(read(WEIGHT_GRAD_PART, outer))
        weight_grad_grad = real(read(WEIGHT_GRAD_GRAD, outer))
        weight = real(read(WEIGHT, outer))
        running_weight_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            share_grad_sum_grad = real(read(SHARE_GRAD_SUM_GRAD, inner))
            part = share_grad_sum_grad != real(0.0)
            label = int64(read(LABEL, inner))
            part_2 = k == label
            part_3 = -share_grad_sum_grad
            dx_grad = real(read(DX_GRAD, inner))
            share = real(read(SHARE, inner))
            write(
                DX_GRAD_GRAD,
                inner,
                select(part_2, weight_grad_grad * -share, real(0.0))
                + select(part, select(part_2, part_3 * weight, real(0.0)), real(0.0)),
            )
            running_weight_grad_sum = feed(
                running_weight_grad_sum,
                inner,
                select(part, select(part_2, part_3 * dx_grad, real(0.0)), real(0.0)),
            )
        weight_grad_sum = outcome(running_weight_grad_sum, outer, 0, 0)
        write(WEIGHT_GRAD, outer, weight_grad_sum + weight_grad_part)

    return kernel
