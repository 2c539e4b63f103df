# Generated from loss/softmax_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftmaxCrossEntropy."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, exp, int64, log1p, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b, r] = max(x[b, r, k] for k in K)
# ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
# rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
# excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
# surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
# row[b, r] = sum(0 if target[b, r, k] == 0 and isinf(surprise[b, r, k]) else target[b, r, k] * surprise[b, r,
#     k] for k in K)
def softmax_cross_entropy_before_backward_row_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, TARGET: GridOperand, TOP: GridOperand, TIES: GridOperand,
        REST: GridOperand, ROW: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        running_ties = start(outer, "sum", real)
        running_rest = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            running_ties = feed(running_ties, inner, select(x == top, real(1.0), real(0.0)))
            running_rest = feed(running_rest, inner, select(part == real(0.0), real(0.0), exp(part)))
        ties = outcome(running_ties, outer, 1, 1)
        rest = outcome(running_rest, outer, 1, 2)
        excess = log1p(rest + (ties - real(1.0)))
        running_row = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            surprise = top - x + excess
            target = real(read(TARGET, inner))
            running_row = feed(
                running_row,
                inner,
                select(
                    (target == real(0.0)) & (absolute(surprise) == real(INF)), real(0.0), target * surprise,
                ),
            )
        row = outcome(running_row, outer, 2, 3)
        write(TOP, outer, top)
        write(TIES, outer, ties)
        write(REST, outer, rest)
        write(ROW, outer, row)

    return kernel


# loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
def softmax_cross_entropy_before_backward_loss_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(nest: GridNest, ROW: GridOperand, LOSS: GridOperand, R: ThreadTile) -> None:
        outer = outer_place(nest)
        running_loss_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            row = real(read(ROW, inner))
            running_loss_sum = feed(running_loss_sum, inner, row)
        loss_sum = outcome(running_loss_sum, outer, 0, 0)
        write(LOSS, outer, loss_sum / real(R if reduction_is_mean else int64(1)))

    return kernel
