# Generated from loss/nll_loss_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of NLLLossGradBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps,
    read, reducer, save_partial_results, scalar, status, write,
)


# label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
# count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# share[b] = g[b] / count[b] if reduction == "mean" else g[b]
def nll_loss_grad_backward_backward_share_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, WEIGHT, G, LABEL, COUNT, SHARE] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_count = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        K = scalar(1, int64)
        weight_length = scalar(2, int64)
        is_used = scalar(3, int64)
        weight_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            part_3 = is_used != int64(0)
            g = read(G, outer, real)
            for inner in inner_steps(running_count):
                fetch_looked_up(WEIGHT, TARGET, weight_stride)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                label = select(part, int64(-1), checked(0, inner, target, K, logical_not(part)))
                part_2 = target != ignore_index
                weight = read(
                    WEIGHT,
                    inner,
                    real,
                    checked(1, inner, target, weight_length, part_3 & part_2) * weight_stride,
                )
                write(LABEL, inner, label)
                feed(running_count, select(part_2, weight, real(0.0)))
            count = outcome(running_count)
            share = g / count if reduction_is_mean else g
            write(COUNT, outer, count)
            write(SHARE, outer, share)
        return status()

    return kernel


# the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
def nll_loss_grad_backward_backward_count_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, LABEL, DX_GRAD, WEIGHT, G, COUNT, SHARE_GRAD_SUM, COUNT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_share_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            g = read(G, outer, real)
            count = read(COUNT, outer, real)
            for inner in inner_steps(running_share_grad_sum):
                k = read(K, inner, int64)
                label = read(LABEL, inner, int64)
                dx_grad = read(DX_GRAD, inner, real)
                weight = read(WEIGHT, inner, real)
                feed(running_share_grad_sum, select(k == label, -(dx_grad * weight), real(0.0)))
            if save_partial_results(nest):
                continue
            share_grad_sum = outcome(running_share_grad_sum)
            count_grad = select(
                share_grad_sum != real(0.0),
                -(share_grad_sum * (g / count) / count) if reduction_is_mean else real(0.0),
                real(0.0),
            )
            write(SHARE_GRAD_SUM, outer, share_grad_sum)
            write(COUNT_GRAD, outer, count_grad)
        return status()

    return kernel


# the gradient through the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] !=
#     ignore_index else 0 for r in R)
# the gradient through the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
def nll_loss_grad_backward_backward_share_grad_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        COUNT_GRAD, TARGET, WEIGHT_GRAD_GRAD, SHARE_GRAD_SUM, G_GRAD_GRAD, COUNT, G, COUNT_GRAD_GRAD_SUM,
        SHARE_GRAD_SUM_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_count_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        K = scalar(2, int64)
        weight_grad_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            count_grad = read(COUNT_GRAD, outer, real)
            part = count_grad != real(0.0)
            share_grad_sum = read(SHARE_GRAD_SUM, outer, real)
            part_3 = share_grad_sum != real(0.0)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            count = read(COUNT, outer, real)
            g = read(G, outer, real)
            for inner in inner_steps(running_count_grad_grad_sum):
                target = read(TARGET, inner, int64)
                part_2 = target != ignore_index
                weight_grad_grad = read(
                    WEIGHT_GRAD_GRAD,
                    inner,
                    real,
                    checked(1, inner, checked(0, inner, target, weight_length, part_2), K)
                    * weight_grad_grad_stride,
                )
                feed(
                    running_count_grad_grad_sum,
                    select(part, select(part_2, weight_grad_grad, real(0.0)), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            count_grad_grad_sum = outcome(running_count_grad_grad_sum)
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
        return status()

    return kernel


# the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# the gradient of g
def nll_loss_grad_backward_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        K, LABEL, WEIGHT_GRAD_GRAD, DX_GRAD, SHARE_GRAD_SUM_2, G_GRAD_GRAD, COUNT, COUNT_GRAD_GRAD_SUM, G,
        COUNT_GRAD, G_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_share_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            share_grad_sum_2 = read(SHARE_GRAD_SUM_2, outer, real)
            part = share_grad_sum_2 != real(0.0)
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            count = read(COUNT, outer, real)
            count_grad_grad_sum = read(COUNT_GRAD_GRAD_SUM, outer, real)
            part_2 = count_grad_grad_sum != real(0.0)
            part_3 = -count_grad_grad_sum
            g = read(G, outer, real)
            part_4 = g / count
            part_5 = part_3 / count * share_grad_sum_2
            for inner in inner_steps(running_share_grad_sum):
                k = read(K, inner, int64)
                label = read(LABEL, inner, int64)
                weight_grad_grad = read(WEIGHT_GRAD_GRAD, inner, real)
                dx_grad = read(DX_GRAD, inner, real)
                feed(running_share_grad_sum, select(k == label, -(weight_grad_grad * dx_grad), real(0.0)))
            if save_partial_results(nest):
                continue
            share_grad_sum = outcome(running_share_grad_sum)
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
        return status()

    return kernel


# the gradient of weight
def nll_loss_grad_backward_backward_weight_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(WEIGHT_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of weight
def nll_loss_grad_backward_backward_weight_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, COUNT_GRAD, WEIGHT_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_grad_part__length = scalar(2, int64)
        weight_grad_part__stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                target = read(TARGET, inner, int64)
                part = target != ignore_index
                count_grad = read(COUNT_GRAD, inner, real)
                add_to(
                    WEIGHT_GRAD_PART,
                    inner,
                    select(count_grad != real(0.0), select(part, count_grad, real(0.0)), real(0.0)),
                    checked(
                        1, inner, checked(0, inner, target, weight_length, part), weight_grad_part__length,
                    )
                    * weight_grad_part__stride,
                )
        return status()

    return kernel


# the gradient of weight
# the gradient of dx_grad
def nll_loss_grad_backward_backward_dx_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SHARE_GRAD_SUM_GRAD, K, LABEL, DX_GRAD, WEIGHT_GRAD_PART, WEIGHT_GRAD_GRAD, SHARE, WEIGHT,
        WEIGHT_GRAD, DX_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_weight_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, int64)
            weight_grad_part = read(WEIGHT_GRAD_PART, outer, real)
            weight_grad_grad = read(WEIGHT_GRAD_GRAD, outer, real)
            weight = read(WEIGHT, outer, real)
            for inner in inner_steps(running_weight_grad_sum):
                share_grad_sum_grad = read(SHARE_GRAD_SUM_GRAD, inner, real)
                part = share_grad_sum_grad != real(0.0)
                label = read(LABEL, inner, int64)
                part_2 = k == label
                part_3 = -share_grad_sum_grad
                dx_grad = read(DX_GRAD, inner, real)
                share = read(SHARE, inner, real)
                write(
                    DX_GRAD_GRAD,
                    inner,
                    select(part_2, weight_grad_grad * -share, real(0.0))
                    + select(part, select(part_2, part_3 * weight, real(0.0)), real(0.0)),
                )
                feed(
                    running_weight_grad_sum,
                    select(part, select(part_2, part_3 * dx_grad, real(0.0)), real(0.0)),
                )
            weight_grad_sum = outcome(running_weight_grad_sum)
            write(WEIGHT_GRAD, outer, weight_grad_sum + weight_grad_part)
        return status()

    return kernel
