# Generated from loss/nll_loss_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of NLLLossGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps,
    read, reducer, save_partial_results, scalar, status, write,
)


# label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
def nll_loss_grad_backward_label_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, LABEL] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        K = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            target = read(TARGET, outer, int64)
            part = target == ignore_index
            label = select(part, int64(-1), checked(0, outer, target, K, logical_not(part)))
            write(LABEL, outer, label)
        return status()

    return kernel


# count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
def nll_loss_grad_backward_count_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, WEIGHT, COUNT] = operands(variant)
    [real] = map(converter, variant.types)
    running_count = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_count):
                fetch_looked_up(WEIGHT, TARGET, weight_stride)
                target = read(TARGET, inner, int64)
                part = target != ignore_index
                weight = read(
                    WEIGHT, inner, real, checked(0, inner, target, weight_length, part) * weight_stride,
                )
                feed(running_count, select(part, weight, real(0.0)))
            if save_partial_results(nest):
                continue
            count = outcome(running_count)
            write(COUNT, outer, count)
        return status()

    return kernel


# share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
# the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# the gradient of g
def nll_loss_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G, COUNT, K, LABEL, DX_GRAD, WEIGHT, SHARE, COUNT_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_share_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            g = read(G, outer, real)
            count = read(COUNT, outer, real)
            part = g / count
            share = part if reduction_is_mean else g
            for inner in inner_steps(running_share_grad_sum):
                k = read(K, inner, int64)
                label = read(LABEL, inner, int64)
                dx_grad = read(DX_GRAD, inner, real)
                weight = read(WEIGHT, inner, real)
                feed(running_share_grad_sum, select(k == label, -(dx_grad * weight), real(0.0)))
            if save_partial_results(nest):
                continue
            share_grad_sum = outcome(running_share_grad_sum)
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
        return status()

    return kernel


# the gradient of weight
def nll_loss_grad_backward_weight_grad_part_start_nest(variant: Variant) -> Any:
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
def nll_loss_grad_backward_weight_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, COUNT_GRAD, WEIGHT_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_grad_part_length = scalar(2, int64)
        weight_grad_part_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                target = read(TARGET, inner, int64)
                part = target != ignore_index
                count_grad = read(COUNT_GRAD, inner, real)
                add_to(
                    WEIGHT_GRAD_PART,
                    inner,
                    select(count_grad != real(0.0), select(part, count_grad, real(0.0)), real(0.0)),
                    checked(1, inner, checked(0, inner, target, weight_length, part), weight_grad_part_length)
                    * weight_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of weight
def nll_loss_grad_backward_weight_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, LABEL, DX_GRAD, SHARE, WEIGHT_GRAD_PART, WEIGHT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_weight_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, int64)
            weight_grad_part = read(WEIGHT_GRAD_PART, outer, real)
            for inner in inner_steps(running_weight_grad_sum):
                label = read(LABEL, inner, int64)
                dx_grad = read(DX_GRAD, inner, real)
                share = read(SHARE, inner, real)
                feed(running_weight_grad_sum, select(k == label, dx_grad * -share, real(0.0)))
            if save_partial_results(nest):
                continue
            weight_grad_sum = outcome(running_weight_grad_sum)
            write(WEIGHT_GRAD, outer, weight_grad_sum + weight_grad_part)
        return status()

    return kernel
