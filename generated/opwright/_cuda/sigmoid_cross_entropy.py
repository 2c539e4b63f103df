# Generated from loss/sigmoid_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SigmoidCrossEntropy."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, exp, int64, log1p, maximum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# tail[b, r] = log1p(exp(-abs(x[b, r])))
# if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
# each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
# loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def sigmoid_cross_entropy_loss_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, POS_WEIGHT: GridOperand, TARGET: GridOperand, WEIGHT: GridOperand,
        LOSS: GridOperand, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_loss_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            tail = log1p(exp(-absolute(x)))
            pos_weight = real(read(POS_WEIGHT, inner))
            if_one = pos_weight * (maximum(-x, real(0.0)) + tail)
            target = real(read(TARGET, inner))
            each = target * if_one + (real(1.0) - target) * (maximum(x, real(0.0)) + tail)
            weight = real(read(WEIGHT, inner))
            running_loss_sum = feed(running_loss_sum, inner, weight * each)
        loss_sum = outcome(running_loss_sum, outer, 0, 0)
        write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))

    return kernel
