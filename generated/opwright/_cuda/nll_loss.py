# Generated from loss/nll_loss.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of NLLLoss."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for r in
#     R)
# count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# loss[b] = total[b] / count[b] if reduction == "mean" else total[b]
def nll_loss_loss_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, TARGET: GridOperand, WEIGHT: GridOperand, X: GridOperand, LOSS: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, weight_stride: ThreadTile, x_length: ThreadTile,
        x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_total = start(outer, "sum", real)
        running_count = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            weight = real(
                read(WEIGHT, inner, checked(0, inner, target, weight_length, part_2) * weight_stride),
            )
            x = real(read(X, inner, checked(1, inner, target, x_length, part_2) * x_stride))
            running_total = feed(running_total, inner, select(part, real(0.0), -weight * x))
            running_count = feed(running_count, inner, select(part, real(0.0), weight))
        total = outcome(running_total, outer, 0, 0)
        count = outcome(running_count, outer, 0, 1)
        write(LOSS, outer, total / count if reduction_is_mean else total)

    return kernel
