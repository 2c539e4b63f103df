# Generated from loss/softmax_cross_entropy.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SoftmaxCrossEntropyBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, exp, int64, log1p, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# top[b, r] = max(x[b, r, k] for k in K)
def softmax_cross_entropy_backward_top_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP] = operands(variant)
    [real] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, real)
                feed(running_top, x)
            if save_partial_results(nest):
                continue
            top = outcome(running_top)
            write(TOP, outer, top)
        return status()

    return kernel


# ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
def softmax_cross_entropy_backward_ties_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, TIES] = operands(variant)
    [real] = map(converter, variant.types)
    running_ties = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            top = read(TOP, outer, real)
            for inner in inner_steps(running_ties):
                x = read(X, inner, real)
                feed(running_ties, select(x == top, real(1.0), real(0.0)))
            if save_partial_results(nest):
                continue
            ties = outcome(running_ties)
            write(TIES, outer, ties)
        return status()

    return kernel


# rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
def softmax_cross_entropy_backward_rest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP, REST] = operands(variant)
    [real] = map(converter, variant.types)
    running_rest = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            top = read(TOP, outer, real)
            for inner in inner_steps(running_rest):
                x = read(X, inner, real)
                part = x - top
                feed(running_rest, select(part == real(0.0), real(0.0), exp(part)))
            if save_partial_results(nest):
                continue
            rest = outcome(running_rest)
            write(REST, outer, rest)
        return status()

    return kernel


# excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
def softmax_cross_entropy_backward_excess_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [REST, TIES, EXCESS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            rest = read(REST, outer, real)
            ties = read(TIES, outer, real)
            excess = log1p(rest + (ties - real(1.0)))
            write(EXCESS, outer, excess)
        return status()

    return kernel


# surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
def softmax_cross_entropy_backward_surprise_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOP, X, EXCESS, SURPRISE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            top = read(TOP, outer, real)
            x = read(X, outer, real)
            excess = read(EXCESS, outer, real)
            surprise = top - x + excess
            write(SURPRISE, outer, surprise)
        return status()

    return kernel


# the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
def softmax_cross_entropy_backward_loss_sum_grad_nest(variant: Variant) -> Any:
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
# the gradient of x
# the gradient of target
def softmax_cross_entropy_backward_target_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, SURPRISE, LOSS_SUM_GRAD, REST, TIES, X, TOP, K, X_GRAD, TARGET_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_excess_grad_sum = reducer(variant, 0, "sum", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_top_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            loss_sum_grad = read(LOSS_SUM_GRAD, outer, real)
            rest = read(REST, outer, real)
            ties = read(TIES, outer, real)
            top = read(TOP, outer, real)
            for inner in inner_steps(running_excess_grad_sum, running_top_winner):
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
                part = (target == real(0.0)) & (absolute(surprise) == real(INF))
                surprise_grad = select(part, real(0.0), loss_sum_grad * target)
                x = read(X, inner, real)
                k = read(K, inner, int64)
                write(TARGET_GRAD, inner, select(part, real(0.0), loss_sum_grad * surprise))
                feed(running_excess_grad_sum, surprise_grad)
                feed(running_top_winner, x, k)
            excess_grad_sum = outcome(running_excess_grad_sum)
            top_winner = outcome(running_top_winner)
            rest_grad = select(
                excess_grad_sum != real(0.0),
                excess_grad_sum / (real(1.0) + (rest + (ties - real(1.0)))),
                real(0.0),
            )
            part_2 = rest_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum):
                fetch(TARGET, 1)
                fetch(SURPRISE, 1)
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
                part = (target == real(0.0)) & (absolute(surprise) == real(INF))
                surprise_grad = select(part, real(0.0), loss_sum_grad * target)
                x = read(X, inner, real)
                part_3 = x - top
                part_4 = part_3 == real(0.0)
                part_5 = select(part_2, rest_grad * exp(part_3), real(0.0))
                keep(nest, 0, part_5)
                feed(
                    running_top_grad_sum,
                    surprise_grad + select(part_2, select(part_4, real(0.0), -part_5), real(0.0)),
                )
            top_grad_sum = outcome(running_top_grad_sum)
            part_6 = top_grad_sum != real(0.0)
            for inner in inner_steps():
                target = read(TARGET, inner, real)
                surprise = read(SURPRISE, inner, real)
                part = (target == real(0.0)) & (absolute(surprise) == real(INF))
                surprise_grad = select(part, real(0.0), loss_sum_grad * target)
                x = read(X, inner, real)
                part_3 = x - top
                part_4 = part_3 == real(0.0)
                part_5 = kept(nest, 0, real) if keeps else select(part_2, rest_grad * exp(part_3), real(0.0))
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    select(surprise_grad != real(0.0), -surprise_grad, real(0.0))
                    + select(part_2, select(part_4, real(0.0), part_5), real(0.0))
                    + select(part_6, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
                )
        return status()

    return kernel
