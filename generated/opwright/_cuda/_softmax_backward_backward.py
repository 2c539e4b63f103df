# Generated from normalization/softmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftmaxBackwardBackward."""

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
# the gradient through the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b,
#     k] - top[b]))
# the gradient through the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through top[b] = max(x[b, k] for k in K)
# the gradient of x
# the gradient of y_grad
def softmax_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, K: GridOperand,
        X_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand, beta: ThreadTile,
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
        part_2 = share_grad_sum * share / share_sum
        share_sum_grad = -part_2
        running_share_sum_grad_grad_sum = start(outer, "sum", real)
        running_share_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            y_grad = real(read(Y_GRAD, inner))
            weight_grad = y_grad * share + share_sum_grad
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_3 = (
                (x_grad_grad if beta_is_1 else real(0.0)) + (real(0.0) if beta_is_1 else x_grad_grad * beta)
            )
            part_4 = part_3 != real(0.0)
            part_5 = weight_grad != real(0.0)
            weight_grad_grad = select(part_4, select(part_5, part_3 * weight, real(0.0)), real(0.0))
            part_9 = weight_grad_grad != real(0.0)
            running_share_sum_grad_grad_sum = feed(running_share_sum_grad_grad_sum, inner, weight_grad_grad)
            running_share_grad_sum_2 = feed(
                running_share_grad_sum_2, inner, select(part_9, weight_grad_grad * y_grad, real(0.0)),
            )
        share_sum_grad_grad_sum = outcome(running_share_sum_grad_grad_sum, outer, 2, 4)
        share_grad_sum_2 = outcome(running_share_grad_sum_2, outer, 2, 5)
        part_6 = share_sum_grad_grad_sum != real(0.0)
        part_7 = -share_sum_grad_grad_sum
        part_8 = part_7 / share_sum
        share_grad_sum_grad = select(part_6, part_8 * share, real(0.0))
        share_sum_grad_2 = (
            select(part_6, -(part_7 * part_2 / share_sum), real(0.0))
            + select(part_6, -(part_8 * share_grad_sum * share / share_sum), real(0.0))
            + select(share_grad_sum_2 != real(0.0), -(share_grad_sum_2 * share / share_sum), real(0.0))
        )
        part_10 = share_grad_sum_grad != real(0.0)
        running_top_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            y_grad = real(read(Y_GRAD, inner))
            weight_grad = y_grad * share + share_sum_grad
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_3 = (
                (x_grad_grad if beta_is_1 else real(0.0)) + (real(0.0) if beta_is_1 else x_grad_grad * beta)
            )
            part_4 = part_3 != real(0.0)
            part_5 = weight_grad != real(0.0)
            weight_grad_grad = select(part_4, select(part_5, part_3 * weight, real(0.0)), real(0.0))
            part_9 = weight_grad_grad != real(0.0)
            weight_grad_2 = select(part_10, share_grad_sum_grad * y_grad, real(0.0)) + share_sum_grad_2
            part_11 = part_3 * weight_grad
            part_12 = select(part_11 != real(0.0), part_11 * weight, real(0.0))
            part_13 = part_12 * beta
            part_14 = weight_grad_2 != real(0.0)
            part_15 = select(part_14, weight_grad_2 * weight, real(0.0))
            part_16 = part_15 * beta
            write(
                Y_GRAD_GRAD,
                inner,
                select(part_9, weight_grad_grad * share, real(0.0))
                + select(part_10, share_grad_sum_grad * weight, real(0.0)),
            )
            running_top_grad_sum = feed(
                running_top_grad_sum,
                inner,
                select(part_4, select(part_5, -part_12 if beta_is_1 else real(0.0), real(0.0)), real(0.0))
                + select(part_4, select(part_5, real(0.0) if beta_is_1 else -part_13, real(0.0)), real(0.0))
                + select(part_14, -part_15 if beta_is_1 else real(0.0), real(0.0))
                + select(part_14, real(0.0) if beta_is_1 else -part_16, real(0.0)),
            )
        top_grad_sum = outcome(running_top_grad_sum, outer, 3, 6)
        part_17 = top_grad_sum != real(0.0)
        for step in range(inner_steps(outer, 4)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            y_grad = real(read(Y_GRAD, inner))
            weight_grad = y_grad * share + share_sum_grad
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_3 = (
                (x_grad_grad if beta_is_1 else real(0.0)) + (real(0.0) if beta_is_1 else x_grad_grad * beta)
            )
            part_4 = part_3 != real(0.0)
            part_5 = weight_grad != real(0.0)
            weight_grad_2 = select(part_10, share_grad_sum_grad * y_grad, real(0.0)) + share_sum_grad_2
            part_11 = part_3 * weight_grad
            part_12 = select(part_11 != real(0.0), part_11 * weight, real(0.0))
            part_13 = part_12 * beta
            part_14 = weight_grad_2 != real(0.0)
            part_15 = select(part_14, weight_grad_2 * weight, real(0.0))
            part_16 = part_15 * beta
            k = int64(read(K, inner))
            write(
                X_GRAD,
                inner,
                select(part_4, select(part_5, part_12 if beta_is_1 else real(0.0), real(0.0)), real(0.0))
                + select(part_4, select(part_5, real(0.0) if beta_is_1 else part_13, real(0.0)), real(0.0))
                + select(part_14, part_15 if beta_is_1 else real(0.0), real(0.0))
                + select(part_14, real(0.0) if beta_is_1 else part_16, real(0.0))
                + select(part_17, select(k == top_winner, top_grad_sum, real(0.0)), real(0.0)),
            )

    return kernel
