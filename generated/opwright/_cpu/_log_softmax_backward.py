# Generated from normalization/log_softmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LogSoftmaxBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# top[b] = max(x[b, k] for k in K)
def log_softmax_backward_top_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOP] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_top = reducer(variant, 0, "max", T)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_top):
                x = read(X, inner, T)
                feed(running_top, x)
            if save_partial_results(nest):
                continue
            top = outcome(running_top)
            write(TOP, outer, top)
        return status()

    return kernel


# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
def log_softmax_backward_ties_nest(variant: Variant) -> Any:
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


# rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
def log_softmax_backward_rest_nest(variant: Variant) -> Any:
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


# the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
# the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
def log_softmax_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, REST, TIES, X, TOP, K, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    keeps = variant.keeps
    running_excess_grad_sum = reducer(variant, 0, "sum", real)
    running_top_winner = reducer(variant, 1, "argmax", real)
    running_top_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            rest = read(REST, outer, real)
            ties = read(TIES, outer, real)
            top = read(TOP, outer, real)
            for inner in inner_steps(running_excess_grad_sum, running_top_winner):
                y_grad = read(Y_GRAD, inner, real)
                part = -y_grad
                x = read(X, inner, real)
                k = read(K, inner, int64)
                feed(running_excess_grad_sum, part)
                feed(running_top_winner, x, k)
            excess_grad_sum = outcome(running_excess_grad_sum)
            top_winner = outcome(running_top_winner)
            rest_grad = excess_grad_sum / (real(1.0) + (rest + (ties - real(1.0))))
            part_4 = rest_grad != real(0.0)
            for inner in inner_steps(running_top_grad_sum):
                fetch(Y_GRAD, 1)
                fetch(X, 1)
                fetch(K, 1)
                fetch(X_GRAD, 0)
                y_grad = read(Y_GRAD, inner, real)
                part = -y_grad
                x = read(X, inner, real)
                part_2 = x - top
                part_3 = part_2 == real(0.0)
                part_5 = select(part_4, rest_grad * exp(part_2), real(0.0))
                keep(nest, 0, part_5)
                feed(running_top_grad_sum, part + select(part_3, real(0.0), -part_5))
            top_grad_sum = outcome(running_top_grad_sum)
            for inner in inner_steps():
                y_grad = read(Y_GRAD, inner, real)
                x = read(X, inner, real)
                part_2 = x - top
                part_3 = part_2 == real(0.0)
                part_5 = kept(nest, 0, real) if keeps else select(part_4, rest_grad * exp(part_2), real(0.0))
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    y_grad
                    + select(part_3, real(0.0), part_5)
                    + select(k == top_winner, top_grad_sum, real(0.0)),
                )
        return status()

    return kernel
