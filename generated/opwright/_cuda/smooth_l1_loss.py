# Generated from loss/smooth_l1_loss.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SmoothL1Loss."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# gap[b, r] = abs(x[b, r] - target[b, r])
# each[b, r] = gap[b, r] / beta * gap[b, r] / 2 if gap[b, r] < beta else gap[b, r] - beta / 2
# loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
def smooth_l1_loss_loss_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, TARGET: GridOperand, LOSS: GridOperand, beta: ThreadTile,
        R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = beta / real(2.0)
        running_loss_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            target = real(read(TARGET, inner))
            gap = absolute(x - target)
            each = select(gap < beta, gap / beta * gap / real(2.0), gap - part)
            running_loss_sum = feed(running_loss_sum, inner, each)
        loss_sum = outcome(running_loss_sum, outer, 0, 0)
        write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))

    return kernel
