# Generated from loss/softmax_cross_entropy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftmaxCrossEntropyBackwardBackward."""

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
def softmax_cross_entropy_backward_backward_surprise_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, TOP: GridOperand, TIES: GridOperand, REST: GridOperand,
        SURPRISE: GridOperand,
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
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            surprise = top - x + excess
            write(SURPRISE, inner, surprise)
        write(TOP, outer, top)
        write(TIES, outer, ties)
        write(REST, outer, rest)

    return kernel


# the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
def softmax_cross_entropy_backward_backward_loss_sum_grad_nest(variant: GridVariant) -> Any:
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
# the gradient through the gradient through top[b, r] = max(x[b, r, k] for k in K)
# the gradient through the gradient through rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r,
#     k] - top[b, r]) for k in K)
# the gradient through the gradient through excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
# the gradient through the gradient through surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
def softmax_cross_entropy_backward_backward_surprise_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, SURPRISE: GridOperand, LOSS_SUM_GRAD: GridOperand,
        REST: GridOperand, TIES: GridOperand, X: GridOperand, TOP: GridOperand, K: GridOperand,
        X_GRAD_GRAD: GridOperand, EXCESS_GRAD_SUM: GridOperand, REST_GRAD: GridOperand,
        TOP_GRAD_SUM_GRAD_SUM: GridOperand, REST_GRAD_GRAD_SUM: GridOperand, SURPRISE_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        rest = real(read(REST, outer))
        ties = real(read(TIES, outer))
        part_2 = real(1.0) + (rest + (ties - real(1.0)))
        top = real(read(TOP, outer))
        running_excess_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            surprise_grad = select(
                (target == real(0.0)) & (absolute(surprise) == real(INF)), real(0.0), loss_sum_grad * target,
            )
            x = real(read(X, inner))
            k = int64(read(K, inner))
            running_excess_grad_sum = feed(running_excess_grad_sum, inner, surprise_grad)
            running_top_winner = feed(running_top_winner, inner, x, k)
        excess_grad_sum = outcome(running_excess_grad_sum, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
        part = excess_grad_sum != real(0.0)
        rest_grad = select(part, excess_grad_sum / part_2, real(0.0))
        part_3 = rest_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            surprise_grad = select(
                (target == real(0.0)) & (absolute(surprise) == real(INF)), real(0.0), loss_sum_grad * target,
            )
            x = real(read(X, inner))
            part_4 = x - top
            part_5 = part_4 == real(0.0)
            part_6 = exp(part_4)
            running_top_grad_sum = feed(
                running_top_grad_sum,
                inner,
                surprise_grad
                + select(
                    part_3,
                    select(part_5, real(0.0), -select(part_3, rest_grad * part_6, real(0.0))),
                    real(0.0),
                ),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 1, 2)
        part_7 = top_grad_sum != real(0.0)
        running_top_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            k = int64(read(K, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_top_grad_sum_grad_sum = feed(
                running_top_grad_sum_grad_sum,
                inner,
                select(part_7, select(k == top_winner, x_grad_grad, real(0.0)), real(0.0)),
            )
        top_grad_sum_grad_sum = outcome(running_top_grad_sum_grad_sum, outer, 2, 3)
        part_8 = top_grad_sum_grad_sum != real(0.0)
        part_9 = -top_grad_sum_grad_sum
        running_rest_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_4 = x - top
            part_5 = part_4 == real(0.0)
            part_6 = exp(part_4)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_rest_grad_grad_sum = feed(
                running_rest_grad_grad_sum,
                inner,
                select(
                    part_3,
                    select(part_5, real(0.0), select(part_3, x_grad_grad * part_6, real(0.0))),
                    real(0.0),
                )
                + select(
                    part_8,
                    select(
                        part_3,
                        select(part_5, real(0.0), select(part_3, part_9 * part_6, real(0.0))),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        rest_grad_grad_sum = outcome(running_rest_grad_grad_sum, outer, 3, 4)
        excess_grad_sum_grad = select(
            rest_grad_grad_sum != real(0.0), select(part, rest_grad_grad_sum / part_2, real(0.0)), real(0.0),
        )
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            surprise_grad = select(
                (target == real(0.0)) & (absolute(surprise) == real(INF)), real(0.0), loss_sum_grad * target,
            )
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            surprise_grad_grad = (
                select(surprise_grad != real(0.0), -x_grad_grad, real(0.0))
                + top_grad_sum_grad_sum
                + excess_grad_sum_grad
            )
            write(SURPRISE_GRAD_GRAD, inner, surprise_grad_grad)
        write(EXCESS_GRAD_SUM, outer, excess_grad_sum)
        write(REST_GRAD, outer, rest_grad)
        write(TOP_GRAD_SUM_GRAD_SUM, outer, top_grad_sum_grad_sum)
        write(REST_GRAD_GRAD_SUM, outer, rest_grad_grad_sum)

    return kernel


# the gradient through the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean"
#     else 1)
# the gradient through surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
def softmax_cross_entropy_backward_backward_surprise_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, SURPRISE: GridOperand, TARGET_GRAD_GRAD: GridOperand,
        SURPRISE_GRAD_GRAD: GridOperand, LOSS_SUM_GRAD: GridOperand, LOSS_SUM_GRAD_GRAD_SUM: GridOperand,
        SURPRISE_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        running_loss_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            part = (target == real(0.0)) & (absolute(surprise) == real(INF))
            target_grad_grad = real(read(TARGET_GRAD_GRAD, inner))
            surprise_grad_grad = real(read(SURPRISE_GRAD_GRAD, inner))
            surprise_grad = select(part, real(0.0), target_grad_grad * loss_sum_grad)
            write(SURPRISE_GRAD, inner, surprise_grad)
            running_loss_sum_grad_grad_sum = feed(
                running_loss_sum_grad_grad_sum,
                inner,
                select(part, real(0.0), target_grad_grad * surprise)
                + select(
                    surprise_grad_grad != real(0.0),
                    select(part, real(0.0), surprise_grad_grad * target),
                    real(0.0),
                ),
            )
        loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum, outer, 0, 0)
        write(LOSS_SUM_GRAD_GRAD_SUM, outer, loss_sum_grad_grad_sum)

    return kernel


# the gradient through excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
# the gradient through rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for
#     k in K)
# the gradient through top[b, r] = max(x[b, r, k] for k in K)
# the gradient of x
# the gradient of target
def softmax_cross_entropy_backward_backward_target_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SURPRISE_GRAD: GridOperand, REST_GRAD_GRAD_SUM: GridOperand,
        EXCESS_GRAD_SUM_2: GridOperand, REST: GridOperand, TIES: GridOperand, REST_GRAD_2: GridOperand,
        X: GridOperand, TOP: GridOperand, X_GRAD_GRAD: GridOperand, TOP_GRAD_SUM_GRAD_SUM: GridOperand,
        K: GridOperand, SURPRISE_GRAD_GRAD: GridOperand, TARGET: GridOperand, SURPRISE: GridOperand,
        LOSS_SUM_GRAD: GridOperand, X_GRAD: GridOperand, TARGET_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        rest_grad_grad_sum = real(read(REST_GRAD_GRAD_SUM, outer))
        excess_grad_sum_2 = real(read(EXCESS_GRAD_SUM_2, outer))
        rest = real(read(REST, outer))
        ties = real(read(TIES, outer))
        part = real(1.0) + (rest + (ties - real(1.0)))
        rest_grad_2 = real(read(REST_GRAD_2, outer))
        part_2 = rest_grad_2 != real(0.0)
        top = real(read(TOP, outer))
        top_grad_sum_grad_sum = real(read(TOP_GRAD_SUM_GRAD_SUM, outer))
        part_8 = top_grad_sum_grad_sum != real(0.0)
        part_9 = -top_grad_sum_grad_sum * rest_grad_2
        part_10 = part_9 != real(0.0)
        loss_sum_grad = real(read(LOSS_SUM_GRAD, outer))
        running_excess_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            surprise_grad = real(read(SURPRISE_GRAD, inner))
            x = real(read(X, inner))
            k = int64(read(K, inner))
            surprise_grad_grad = real(read(SURPRISE_GRAD_GRAD, inner))
            target = real(read(TARGET, inner))
            surprise = real(read(SURPRISE, inner))
            write(
                TARGET_GRAD,
                inner,
                select(
                    surprise_grad_grad != real(0.0),
                    select(
                        (target == real(0.0)) & (absolute(surprise) == real(INF)),
                        real(0.0),
                        surprise_grad_grad * loss_sum_grad,
                    ),
                    real(0.0),
                ),
            )
            running_excess_grad_sum = feed(running_excess_grad_sum, inner, surprise_grad)
            running_top_winner = feed(running_top_winner, inner, x, k)
        excess_grad_sum = outcome(running_excess_grad_sum, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
        rest_grad = (
            select(
                rest_grad_grad_sum != real(0.0),
                select(
                    excess_grad_sum_2 != real(0.0),
                    -(rest_grad_grad_sum * (excess_grad_sum_2 / part) / part),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(excess_grad_sum != real(0.0), excess_grad_sum / part, real(0.0))
        )
        part_12 = rest_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            surprise_grad = real(read(SURPRISE_GRAD, inner))
            x = real(read(X, inner))
            part_3 = x - top
            part_4 = part_3 == real(0.0)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_5 = x_grad_grad * rest_grad_2
            part_6 = exp(part_3)
            part_7 = select(part_5 != real(0.0), part_5 * part_6, real(0.0))
            part_11 = select(part_10, part_9 * part_6, real(0.0))
            part_13 = select(part_12, rest_grad * part_6, real(0.0))
            running_top_grad_sum = feed(
                running_top_grad_sum,
                inner,
                select(part_2, select(part_4, real(0.0), select(part_2, -part_7, real(0.0))), real(0.0))
                + select(
                    part_8,
                    select(part_2, select(part_4, real(0.0), select(part_2, -part_11, real(0.0))), real(0.0)),
                    real(0.0),
                )
                + surprise_grad
                + select(part_12, select(part_4, real(0.0), -part_13), real(0.0)),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 1, 2)
        part_14 = top_grad_sum != real(0.0)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            surprise_grad = real(read(SURPRISE_GRAD, inner))
            x = real(read(X, inner))
            part_3 = x - top
            part_4 = part_3 == real(0.0)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_5 = x_grad_grad * rest_grad_2
            part_6 = exp(part_3)
            part_7 = select(part_5 != real(0.0), part_5 * part_6, real(0.0))
            part_11 = select(part_10, part_9 * part_6, real(0.0))
            part_13 = select(part_12, rest_grad * part_6, real(0.0))
            k = int64(read(K, inner))
            write(
                X_GRAD,
                inner,
                select(part_2, select(part_4, real(0.0), select(part_2, part_7, real(0.0))), real(0.0))
                + select(
                    part_8,
                    select(part_2, select(part_4, real(0.0), select(part_2, part_11, real(0.0))), real(0.0)),
                    real(0.0),
                )
                + select(surprise_grad != real(0.0), -surprise_grad, real(0.0))
                + select(part_12, select(part_4, real(0.0), part_13), real(0.0))
                + select(part_14, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
            )

    return kernel


# the gradient of loss_grad
def softmax_cross_entropy_backward_backward_loss_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, LOSS_SUM_GRAD_GRAD_SUM: GridOperand, LOSS_GRAD_GRAD: GridOperand, R: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        loss_sum_grad_grad_sum = real(read(LOSS_SUM_GRAD_GRAD_SUM, outer))
        write(
            LOSS_GRAD_GRAD,
            outer,
            select(
                loss_sum_grad_grad_sum != real(0.0),
                loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)),
                real(0.0),
            ),
        )

    return kernel
