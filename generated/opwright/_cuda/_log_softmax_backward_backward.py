# Generated from normalization/log_softmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LogSoftmaxBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
# the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient through the gradient through top[b] = max(x[b, k] for k in K)
# the gradient through the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] -
#     top[b]) for k in K)
# the gradient through the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
# the gradient of x
# the gradient of y_grad
def log_softmax_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, K: GridOperand, X_GRAD_GRAD: GridOperand,
        X_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        running_excess_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            k = int64(read(K, inner))
            running_top = feed(running_top, inner, x)
            running_excess_grad_sum = feed(running_excess_grad_sum, inner, -y_grad)
            running_top_winner = feed(running_top_winner, inner, x, k)
        top = outcome(running_top, outer, 0, 0)
        excess_grad_sum = outcome(running_excess_grad_sum, outer, 0, 1)
        top_winner = outcome(running_top_winner, outer, 0, 2)
        running_ties = start(outer, "sum", real)
        running_rest = start(outer, "sum", real)
        running_top_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            part_2 = part == real(0.0)
            part_3 = exp(part)
            k = int64(read(K, inner))
            part_5 = k == top_winner
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_ties = feed(running_ties, inner, select(x == top, real(1.0), real(0.0)))
            running_rest = feed(running_rest, inner, select(part_2, real(0.0), part_3))
            running_top_grad_sum_grad_sum = feed(
                running_top_grad_sum_grad_sum, inner, select(part_5, x_grad_grad, real(0.0)),
            )
        ties = outcome(running_ties, outer, 1, 3)
        rest = outcome(running_rest, outer, 1, 4)
        top_grad_sum_grad_sum = outcome(running_top_grad_sum_grad_sum, outer, 1, 5)
        part_4 = real(1.0) + (rest + (ties - real(1.0)))
        rest_grad = excess_grad_sum / part_4
        part_6 = rest_grad != real(0.0)
        part_7 = top_grad_sum_grad_sum != real(0.0)
        part_8 = -top_grad_sum_grad_sum
        part_12 = part_8 * rest_grad
        part_13 = part_12 != real(0.0)
        part_18 = select(part_7, part_8, real(0.0))
        running_rest_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            part_2 = part == real(0.0)
            part_3 = exp(part)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_rest_grad_grad_sum = feed(
                running_rest_grad_grad_sum,
                inner,
                select(part_2, real(0.0), select(part_6, x_grad_grad * part_3, real(0.0)))
                + select(
                    part_7, select(part_2, real(0.0), select(part_6, part_8 * part_3, real(0.0))), real(0.0),
                ),
            )
        rest_grad_grad_sum = outcome(running_rest_grad_grad_sum, outer, 2, 6)
        part_9 = rest_grad_grad_sum != real(0.0)
        excess_grad_sum_grad = select(part_9, rest_grad_grad_sum / part_4, real(0.0))
        rest_grad_2 = select(part_9, -(rest_grad_grad_sum * rest_grad / part_4), real(0.0))
        part_15 = rest_grad_2 != real(0.0)
        part_19 = select(excess_grad_sum_grad != real(0.0), -excess_grad_sum_grad, real(0.0))
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            part_2 = part == real(0.0)
            part_3 = exp(part)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_10 = x_grad_grad * rest_grad
            part_11 = select(part_10 != real(0.0), part_10 * part_3, real(0.0))
            part_14 = select(part_13, part_12 * part_3, real(0.0))
            part_16 = select(part_15, rest_grad_2 * part_3, real(0.0))
            write(Y_GRAD_GRAD, inner, x_grad_grad + part_18 + part_19)
            running_top_grad_sum = feed(
                running_top_grad_sum,
                inner,
                select(part_2, real(0.0), select(part_6, -part_11, real(0.0)))
                + select(part_7, select(part_2, real(0.0), select(part_6, -part_14, real(0.0))), real(0.0))
                + select(part_15, select(part_2, real(0.0), -part_16), real(0.0)),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 3, 7)
        part_17 = top_grad_sum != real(0.0)
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            part_2 = part == real(0.0)
            part_3 = exp(part)
            k = int64(read(K, inner))
            part_5 = k == top_winner
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_10 = x_grad_grad * rest_grad
            part_11 = select(part_10 != real(0.0), part_10 * part_3, real(0.0))
            part_14 = select(part_13, part_12 * part_3, real(0.0))
            part_16 = select(part_15, rest_grad_2 * part_3, real(0.0))
            write(
                X_GRAD,
                inner,
                select(part_2, real(0.0), select(part_6, part_11, real(0.0)))
                + select(part_7, select(part_2, real(0.0), select(part_6, part_14, real(0.0))), real(0.0))
                + select(part_15, select(part_2, real(0.0), part_16), real(0.0))
                + select(part_17, select(part_5, top_grad_sum, real(0.0)), real(0.0)),
            )

    return kernel
