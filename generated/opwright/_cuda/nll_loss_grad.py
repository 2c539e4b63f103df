# Generated from loss/nll_loss_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of NLLLossGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
# count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
# share[b] = g[b] / count[b] if reduction == "mean" else g[b]
def nll_loss_grad_share_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, TARGET: GridOperand, WEIGHT: GridOperand, G: GridOperand, LABEL: GridOperand,
        SHARE: GridOperand, ignore_index: ThreadTile, K: ThreadTile, weight_length: ThreadTile,
        is_used: ThreadTile, weight_stride: ThreadTile,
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
        write(SHARE, outer, share)

    return kernel


# dx[b, r, k] = -share[b] * weight[k] if k == label[b, r] else 0
def nll_loss_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, K: GridOperand, LABEL: GridOperand, SHARE: GridOperand, WEIGHT: GridOperand,
        DX: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        k = int64(read(K, outer))
        label = int64(read(LABEL, outer))
        share = real(read(SHARE, outer))
        weight = real(read(WEIGHT, outer))
        write(DX, outer, select(k == label, -share * weight, real(0.0)))

    return kernel
