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
# ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
# rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
# the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
def log_softmax_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, K: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        running_excess_grad_sum = start(outer, "sum", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            part_4 = -y_grad
            k = int64(read(K, inner))
            running_top = feed(running_top, inner, x)
            running_excess_grad_sum = feed(running_excess_grad_sum, inner, part_4)
            running_top_winner = feed(running_top_winner, inner, x, k)
        top = outcome(running_top, outer, 0, 0)
        excess_grad_sum = outcome(running_excess_grad_sum, outer, 0, 1)
        top_winner = outcome(running_top_winner, outer, 0, 2)
        running_ties = start(outer, "sum", real)
        running_rest = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            part_2 = part == real(0.0)
            part_3 = exp(part)
            running_ties = feed(running_ties, inner, select(x == top, real(1.0), real(0.0)))
            running_rest = feed(running_rest, inner, select(part_2, real(0.0), part_3))
        ties = outcome(running_ties, outer, 1, 3)
        rest = outcome(running_rest, outer, 1, 4)
        rest_grad = excess_grad_sum / (real(1.0) + (rest + (ties - real(1.0))))
        part_5 = rest_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            part_2 = part == real(0.0)
            part_3 = exp(part)
            y_grad = real(read(Y_GRAD, inner))
            part_4 = -y_grad
            part_6 = select(part_5, rest_grad * part_3, real(0.0))
            running_top_grad_sum = feed(
                running_top_grad_sum, inner, part_4 + select(part_2, real(0.0), -part_6),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 2, 5)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            part_2 = part == real(0.0)
            part_3 = exp(part)
            y_grad = real(read(Y_GRAD, inner))
            part_6 = select(part_5, rest_grad * part_3, real(0.0))
            k = int64(read(K, inner))
            write(
                X_GRAD,
                inner,
                y_grad + select(part_2, real(0.0), part_6) + select(k == top_winner, top_grad_sum, real(0.0)),
            )

    return kernel
