# Generated from normalization/softmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftmaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
def softmax_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, K: GridOperand, X_GRAD: GridOperand,
        beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        running_top_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            k = int64(read(K, inner))
            running_top = feed(running_top, inner, x)
            running_top_winner = feed(running_top_winner, inner, x, k)
        top = outcome(running_top, outer, 0, 0)
        top_winner = outcome(running_top_winner, outer, 0, 1)
        running_share_sum = start(outer, "sum", real)
        running_share_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            y_grad = real(read(Y_GRAD, inner))
            running_share_sum = feed(running_share_sum, inner, weight)
            running_share_grad_sum = feed(running_share_grad_sum, inner, y_grad * weight)
        share_sum = outcome(running_share_sum, outer, 1, 2)
        share_grad_sum = outcome(running_share_grad_sum, outer, 1, 3)
        share = real(1.0) / share_sum
        share_sum_grad = -(share_grad_sum * share / share_sum)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            y_grad = real(read(Y_GRAD, inner))
            weight_grad = y_grad * share + share_sum_grad
            part_2 = select(weight_grad != real(0.0), weight_grad * weight, real(0.0))
            part_3 = part_2 * beta
            running_top_grad_sum = feed(
                running_top_grad_sum,
                inner,
                (-part_2 if beta_is_1 else real(0.0)) + (real(0.0) if beta_is_1 else -part_3),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 2, 4)
        part_4 = top_grad_sum != real(0.0)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            y_grad = real(read(Y_GRAD, inner))
            weight_grad = y_grad * share + share_sum_grad
            part_2 = select(weight_grad != real(0.0), weight_grad * weight, real(0.0))
            part_3 = part_2 * beta
            k = int64(read(K, inner))
            write(
                X_GRAD,
                inner,
                (part_2 if beta_is_1 else real(0.0))
                + (real(0.0) if beta_is_1 else part_3)
                + select(part_4, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
            )

    return kernel
