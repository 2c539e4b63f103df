# Generated from loss/softmax_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftmaxCrossEntropyBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, exp, int64, log1p, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b, r] = max(x[b, r, k] for k in K)
def softmax_cross_entropy_backward_top_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        write(TOP, outer, top)

    return kernel


# ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
def softmax_cross_entropy_backward_ties_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand, TIES: GridOperand) -> None:
        outer = outer_place(nest)
        top = real(read(TOP, outer))
        running_ties = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_ties = feed(running_ties, inner, select(x == top, real(1.0), real(0.0)))
        ties = outcome(running_ties, outer, 0, 0)
        write(TIES, outer, ties)

    return kernel


# rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
def softmax_cross_entropy_backward_rest_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand, REST: GridOperand) -> None:
        outer = outer_place(nest)
        top = real(read(TOP, outer))
        running_rest = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            running_rest = feed(running_rest, inner, select(part == real(0.0), real(0.0), exp(part)))
        rest = outcome(running_rest, outer, 0, 0)
        write(REST, outer, rest)

    return kernel


# excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
def softmax_cross_entropy_backward_excess_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, REST: GridOperand, TIES: GridOperand, EXCESS: GridOperand) -> None:
        outer = outer_place(nest)
        rest = real(read(REST, outer))
        ties = real(read(TIES, outer))
        excess = log1p(rest + (ties - real(1.0)))
        write(EXCESS, outer, excess)

    return kernel


# surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
def softmax_cross_entropy_backward_surprise_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOP: GridOperand, X: GridOperand, EXCESS: GridOperand, SURPRISE: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        top = real(read(TOP, outer))
        x = real(read(X, outer))
        excess = real(read(EXCESS, outer))
        surprise = top - x + excess
        write(SURPRISE, outer, surprise)

    return kernel


# the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
def softmax_cross_entropy_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(nest: GridNest, LOSS_GRAD: GridOperand, LOSS_SUM_GRAD: GridOperand, R: ThreadTile) -> None:
        outer = outer_place(nest)
        loss_grad = real(read(LOSS_GRAD, outer))
        loss_sum_grad = loss_grad / real(R if reduction_is_mean else int64(1))
        write(LOSS_SUM_GRAD, outer, loss_sum_grad)

    return kernel


# the gradient through surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
# the gradient through excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
# the gradient through rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for
#     k in K)
# the gradient through top[b, r] = max(x[b, r, k] for k in K)
# the gradient of x
# the gradient of target
def softmax_cross_entropy_backward_target_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, SURPRISE: GridOperand, LOSS_SUM_GRAD: GridOperand,
        REST: GridOperand, TIES: GridOperand, X: GridOperand, TOP: GridOperand, K: GridOperand,
        X_GRAD: GridOperand, TARGET_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        rest = real(read(REST, outer))
        ties = real(read(TIES, outer))
        top = real(read(TOP, outer))
        running_excess_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            part = (target == real(0.0)) & (absolute(surprise) == real(INF))
            surprise_grad = select(part, real(0.0), loss_sum_grad * target)
            x = real(read(X, inner))
            k = int64(read(K, inner))
            write(TARGET_GRAD, inner, select(part, real(0.0), loss_sum_grad * surprise))
            running_excess_grad_sum = feed(running_excess_grad_sum, inner, surprise_grad)
            running_top_winner = feed(running_top_winner, inner, x, k)
        excess_grad_sum = outcome(running_excess_grad_sum, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
        rest_grad = select(
            excess_grad_sum != real(0.0),
            excess_grad_sum / (real(1.0) + (rest + (ties - real(1.0)))),
            real(0.0),
        )
        part_2 = rest_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            part = (target == real(0.0)) & (absolute(surprise) == real(INF))
            surprise_grad = select(part, real(0.0), loss_sum_grad * target)
            x = real(read(X, inner))
            part_3 = x - top
            part_4 = part_3 == real(0.0)
            part_5 = select(part_2, rest_grad * exp(part_3), real(0.0))
            running_top_grad_sum = feed(
                running_top_grad_sum,
                inner,
                surprise_grad + select(part_2, select(part_4, real(0.0), -part_5), real(0.0)),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 1, 2)
        part_6 = top_grad_sum != real(0.0)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            part = (target == real(0.0)) & (absolute(surprise) == real(INF))
            surprise_grad = select(part, real(0.0), loss_sum_grad * target)
            x = real(read(X, inner))
            part_3 = x - top
            part_4 = part_3 == real(0.0)
            part_5 = select(part_2, rest_grad * exp(part_3), real(0.0))
            k = int64(read(K, inner))
            write(
                X_GRAD,
                inner,
                select(surprise_grad != real(0.0), -surprise_grad, real(0.0))
                + select(part_2, select(part_4, real(0.0), part_5), real(0.0))
                + select(part_6, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
            )

    return kernel
