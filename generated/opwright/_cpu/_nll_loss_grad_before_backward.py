# Generated from loss/nll_loss_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of NLLLossGrad."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps, read,
    reducer, scalar, status, write,
)


# label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
# count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# share[b] = g[b] / count[b] if reduction == "mean" else g[b]
def nll_loss_grad_before_backward_share_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, WEIGHT, G, LABEL, SHARE] = operands(variant)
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
            write(SHARE, outer, share)
        return status()

    return kernel


# dx[b, r, k] = -share[b] * weight[k] if k == label[b, r] else 0
def nll_loss_grad_before_backward_dx_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, LABEL, SHARE, WEIGHT, DX] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, int64)
            label = read(LABEL, outer, int64)
            share = read(SHARE, outer, real)
            weight = read(WEIGHT, outer, real)
            write(DX, outer, select(k == label, -share * weight, real(0.0)))
        return status()

    return kernel
