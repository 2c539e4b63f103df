# Generated from loss/binary_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BinaryCrossEntropy."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, log, log1p, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
# if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
# each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
# loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
def binary_cross_entropy_loss_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, TARGET: GridOperand, WEIGHT: GridOperand, LOSS: GridOperand,
        epsilon: ThreadTile, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_loss_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x < real(0.5)
            if_one = select(part, log(x + epsilon), log1p(x - real(1.0) + epsilon))
            if_zero = select(part, log1p(epsilon - x), log(real(1.0) - x + epsilon))
            target = real(read(TARGET, inner))
            each = -target * if_one - (real(1.0) - target) * if_zero
            weight = real(read(WEIGHT, inner))
            running_loss_sum = feed(running_loss_sum, inner, weight * each)
        loss_sum = outcome(running_loss_sum, outer, 0, 0)
        write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))

    return kernel
