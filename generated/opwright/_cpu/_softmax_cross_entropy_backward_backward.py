# Generated from loss/softmax_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftmaxCrossEntropyBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, exp, int64, log1p, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    scalar, status, write,
)


# top[b, r] = max(x[b, r, k] for k in K)
# ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
# rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
# excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
# surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
def softmax_cross_entropy_backward_backward_surprise_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, TIES, REST, SURPRISE] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)
    running_ties = reducer(variant, 1, "sum", real)
    running_rest = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            top = outcome(running_top)
            for inner in inner_steps(running_ties, running_rest):
                fetch(X, 1)
                fetch(SURPRISE, 0)
                x = read(X, inner, real)
                part = x - top
                feed(running_ties, select(x == top, real(1.0), real(0.0)))
                feed(running_rest, select(part == real(0.0), real(0.0), exp(part)))
            ties = outcome(running_ties)
            rest = outcome(running_rest)
            excess = log1p(rest + (ties - real(1.0)))
            for inner in inner_steps():
                x = read(X, inner, real)
                surprise = top - x + excess
                write(SURPRISE, inner, surprise)
            write(TOP, outer, top)
            write(TIES, outer, ties)
            write(REST, outer, rest)
        return status()

    return kernel


# the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
def softmax_cross_entropy_backward_backward_loss_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOSS_GRAD, LOSS_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        R = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            loss_grad = read(LOSS_GRAD, outer, real)
            loss_sum_grad = loss_grad / real(R if reduction_is_mean else int64(1))
            write(LOSS_SUM_GRAD, outer, loss_sum_grad)
        return status()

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
def softmax_cross_entropy_backward_backward_surprise_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TARGET, SURPRISE, LOSS_SUM_GRAD, REST, TIES, X, TOP, K, X_GRAD_GRAD, EXCESS_GRAD_SUM, REST_GRAD,
        TOP_GRAD_SUM_GRAD_SUM, REST_GRAD_GRAD_SUM, SURPRISE_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_excess_grad_sum = reducer(variant, 0, "sum", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_top_grad_sum = reducer(variant, 2, "sum", real)
    running_top_grad_sum_grad_sum = reducer(variant, 3, "sum", real)
    running_rest_grad_grad_sum = reducer(variant, 4, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            rest = read(REST, outer, real)
            ties = read(TIES, outer, real)
            part_2 = real(1.0) + (rest + (ties - real(1.0)))
            top = read(TOP, outer, real)
            for inner in inner_steps(running_excess_grad_sum, running_top_winner):
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
                surprise_grad = select(
                    (target == real(0.0)) & (absolute(surprise) == real(INF)),
                    real(0.0),
                    loss_sum_grad * target,
                )
                x = read(X, inner, real)
                k = read(K, inner, int64)
                feed(running_excess_grad_sum, surprise_grad)
                feed(running_top_winner, x, k)
            excess_grad_sum = outcome(running_excess_grad_sum)
            top_winner = outcome(running_top_winner)
            part = excess_grad_sum != real(0.0)
            rest_grad = select(part, excess_grad_sum / part_2, real(0.0))
            part_3 = rest_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum):
                fetch(TARGET, 1)
                fetch(SURPRISE, 1)
                fetch(X, 1)
                fetch(K, 1)
                fetch(SURPRISE_GRAD_GRAD, 0)
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
                surprise_grad = select(
                    (target == real(0.0)) & (absolute(surprise) == real(INF)),
                    real(0.0),
                    loss_sum_grad * target,
                )
                x = read(X, inner, real)
                part_4 = x - top
                part_5 = part_4 == real(0.0)
                part_6 = exp(part_4)
                keep(nest, 0, part_6)
                feed(
                    running_top_grad_sum,
                    surprise_grad
                    + select(
                        part_3,
                        select(part_5, real(0.0), -select(part_3, rest_grad * part_6, real(0.0))),
                        real(0.0),
                    ),
                )
            top_grad_sum = outcome(running_top_grad_sum)
            part_7 = top_grad_sum != real(0.0)
            for inner in inner_steps(running_top_grad_sum_grad_sum):
                k = read(K, inner, int64)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(
                    running_top_grad_sum_grad_sum,
                    select(part_7, select(k == top_winner, x_grad_grad, real(0.0)), real(0.0)),
                )
            top_grad_sum_grad_sum = outcome(running_top_grad_sum_grad_sum)
            part_8 = top_grad_sum_grad_sum != real(0.0)
            part_9 = -top_grad_sum_grad_sum
            for inner in inner_steps(running_rest_grad_grad_sum):
                fetch(TARGET, 1)
                fetch(SURPRISE, 1)
                fetch(X, 1)
                fetch(K, 1)
                fetch(SURPRISE_GRAD_GRAD, 0)
                x = read(X, inner, real)
                part_4 = x - top
                part_5 = part_4 == real(0.0)
                part_6 = kept(nest, 0, real) if keeps else exp(part_4)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(
                    running_rest_grad_grad_sum,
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
            rest_grad_grad_sum = outcome(running_rest_grad_grad_sum)
            excess_grad_sum_grad = select(
                rest_grad_grad_sum != real(0.0),
                select(part, rest_grad_grad_sum / part_2, real(0.0)),
                real(0.0),
            )
            for inner in inner_steps():
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
                surprise_grad = select(
                    (target == real(0.0)) & (absolute(surprise) == real(INF)),
                    real(0.0),
                    loss_sum_grad * target,
                )
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient through the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean"
#     else 1)
# the gradient through surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
def softmax_cross_entropy_backward_backward_surprise_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TARGET, SURPRISE, TARGET_GRAD_GRAD, SURPRISE_GRAD_GRAD, LOSS_SUM_GRAD, LOSS_SUM_GRAD_GRAD_SUM,
        SURPRISE_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_loss_sum_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            for inner in inner_steps(running_loss_sum_grad_grad_sum):
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
                part = (target == real(0.0)) & (absolute(surprise) == real(INF))
                target_grad_grad = read(TARGET_GRAD_GRAD, inner, real)
                surprise_grad_grad = read(SURPRISE_GRAD_GRAD, inner, real)
                surprise_grad = select(part, real(0.0), target_grad_grad * loss_sum_grad)
                write(SURPRISE_GRAD, inner, surprise_grad)
                feed(
                    running_loss_sum_grad_grad_sum,
                    select(part, real(0.0), target_grad_grad * surprise)
                    + select(
                        surprise_grad_grad != real(0.0),
                        select(part, real(0.0), surprise_grad_grad * target),
                        real(0.0),
                    ),
                )
            loss_sum_grad_grad_sum = outcome(running_loss_sum_grad_grad_sum)
            write(LOSS_SUM_GRAD_GRAD_SUM, outer, loss_sum_grad_grad_sum)
        return status()

    return kernel


# the gradient through excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
# the gradient through rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for
#     k in K)
# the gradient through top[b, r] = max(x[b, r, k] for k in K)
# the gradient of x
# the gradient of target
def softmax_cross_entropy_backward_backward_target_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        SURPRISE_GRAD, REST_GRAD_GRAD_SUM, EXCESS_GRAD_SUM_2, REST, TIES, REST_GRAD_2, X, TOP, X_GRAD_GRAD,
        TOP_GRAD_SUM_GRAD_SUM, K, SURPRISE_GRAD_GRAD, TARGET, SURPRISE, LOSS_SUM_GRAD, X_GRAD, TARGET_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_excess_grad_sum = reducer(variant, 0, "sum", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_top_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            rest_grad_grad_sum = read(REST_GRAD_GRAD_SUM, outer, real)
            excess_grad_sum_2 = read(EXCESS_GRAD_SUM_2, outer, real)
            rest = read(REST, outer, real)
            ties = read(TIES, outer, real)
            part = real(1.0) + (rest + (ties - real(1.0)))
            rest_grad_2 = read(REST_GRAD_2, outer, real)
            part_2 = rest_grad_2 != real(0.0)
            top = read(TOP, outer, real)
            top_grad_sum_grad_sum = read(TOP_GRAD_SUM_GRAD_SUM, outer, real)
            part_8 = top_grad_sum_grad_sum != real(0.0)
            part_9 = -top_grad_sum_grad_sum * rest_grad_2
            part_10 = part_9 != real(0.0)
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            for inner in inner_steps(running_excess_grad_sum, running_top_winner):
                surprise_grad = read(SURPRISE_GRAD, inner, real)
                x = read(X, inner, real)
                k = read(K, inner, int64)
                surprise_grad_grad = read(SURPRISE_GRAD_GRAD, inner, real)
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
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
                feed(running_excess_grad_sum, surprise_grad)
                feed(running_top_winner, x, k)
            excess_grad_sum = outcome(running_excess_grad_sum)
            top_winner = outcome(running_top_winner)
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
            for inner in inner_steps(running_top_grad_sum):
                fetch(SURPRISE_GRAD, 1)
                fetch(X, 1)
                fetch(K, 1)
                fetch(SURPRISE_GRAD_GRAD, 1)
                fetch(TARGET, 1)
                fetch(SURPRISE, 1)
                fetch(X_GRAD, 0)
                surprise_grad = read(SURPRISE_GRAD, inner, real)
                x = read(X, inner, real)
                part_3 = x - top
                part_4 = part_3 == real(0.0)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_5 = x_grad_grad * rest_grad_2
                part_6 = exp(part_3)
                part_7 = select(part_5 != real(0.0), part_5 * part_6, real(0.0))
                keep(nest, 0, part_7)
                part_11 = select(part_10, part_9 * part_6, real(0.0))
                keep(nest, 1, part_11)
                part_13 = select(part_12, rest_grad * part_6, real(0.0))
                keep(nest, 2, part_13)
                feed(
                    running_top_grad_sum,
                    select(part_2, select(part_4, real(0.0), select(part_2, -part_7, real(0.0))), real(0.0))
                    + select(
                        part_8,
                        select(
                            part_2, select(part_4, real(0.0), select(part_2, -part_11, real(0.0))), real(0.0),
                        ),
                        real(0.0),
                    )
                    + surprise_grad
                    + select(part_12, select(part_4, real(0.0), -part_13), real(0.0)),
                )
            top_grad_sum = outcome(running_top_grad_sum)
            part_14 = top_grad_sum != real(0.0)
            for inner in inner_steps():
                surprise_grad = read(SURPRISE_GRAD, inner, real)
                x = read(X, inner, real)
                part_3 = x - top
                part_4 = part_3 == real(0.0)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_5 = x_grad_grad * rest_grad_2
                part_6 = exp(part_3)
                part_7 = (
                    kept(nest, 0, real) if keeps else select(part_5 != real(0.0), part_5 * part_6, real(0.0))
                )
                part_11 = kept(nest, 1, real) if keeps else select(part_10, part_9 * part_6, real(0.0))
                part_13 = kept(nest, 2, real) if keeps else select(part_12, rest_grad * part_6, real(0.0))
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    select(part_2, select(part_4, real(0.0), select(part_2, part_7, real(0.0))), real(0.0))
                    + select(
                        part_8,
                        select(
                            part_2, select(part_4, real(0.0), select(part_2, part_11, real(0.0))), real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(surprise_grad != real(0.0), -surprise_grad, real(0.0))
                    + select(part_12, select(part_4, real(0.0), part_13), real(0.0))
                    + select(part_14, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
                )
        return status()

    return kernel


# the gradient of loss_grad
def softmax_cross_entropy_backward_backward_loss_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOSS_SUM_GRAD_GRAD_SUM, LOSS_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        R = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            loss_sum_grad_grad_sum = read(LOSS_SUM_GRAD_GRAD_SUM, outer, real)
            write(
                LOSS_GRAD_GRAD,
                outer,
                select(
                    loss_sum_grad_grad_sum != real(0.0),
                    loss_sum_grad_grad_sum / real(R if reduction_is_mean else int64(1)),
                    real(0.0),
                ),
            )
        return status()

    return kernel
