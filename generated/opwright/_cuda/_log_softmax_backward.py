# Generated from normalization/log_softmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LogSoftmaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
def log_softmax_backward_top_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOP: GridOperand) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        write(TOP, outer, top)

    return kernel


# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
def log_softmax_backward_ties_nest(variant: GridVariant) -> Any:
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


# rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
def log_softmax_backward_rest_nest(variant: GridVariant) -> Any:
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


# the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
# the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
def log_softmax_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, REST: GridOperand, TIES: GridOperand, X: GridOperand,
        TOP: GridOperand, K: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        rest = real(read(REST, outer))
        ties = real(read(TIES, outer))
        top = real(read(TOP, outer))
        running_excess_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            part = -y_grad
            x = real(read(X, inner))
            k = int64(read(K, inner))
            running_excess_grad_sum = feed(running_excess_grad_sum, inner, part)
            running_top_winner = feed(running_top_winner, inner, x, k)
        excess_grad_sum = outcome(running_excess_grad_sum, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
        rest_grad = excess_grad_sum / (real(1.0) + (rest + (ties - real(1.0))))
        part_4 = rest_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            part = -y_grad
            x = real(read(X, inner))
            part_2 = x - top
            part_3 = part_2 == real(0.0)
            part_5 = select(part_4, rest_grad * exp(part_2), real(0.0))
            running_top_grad_sum = feed(
                running_top_grad_sum, inner, part + select(part_3, real(0.0), -part_5),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 1, 2)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            part_2 = x - top
            part_3 = part_2 == real(0.0)
            part_5 = select(part_4, rest_grad * exp(part_2), real(0.0))
            k = int64(read(K, inner))
            write(
                X_GRAD,
                inner,
                y_grad + select(part_3, real(0.0), part_5) + select(k == top_winner, top_grad_sum, real(0.0)),
            )

    return kernel
