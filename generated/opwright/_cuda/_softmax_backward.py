# Generated from normalization/softmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SoftmaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
def softmax_backward_top_nest(variant: GridVariant) -> Any:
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


# weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
def softmax_backward_weight_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, TOP: GridOperand, WEIGHT: GridOperand, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        top = real(read(TOP, outer))
        part = x - top
        weight = exp(part if beta_is_1 else beta * part)
        write(WEIGHT, outer, weight)

    return kernel


# share[b] = 1 / sum(weight[b, k] for k in K)
def softmax_backward_share_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT: GridOperand, SHARE_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_share_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weight = real(read(WEIGHT, inner))
            running_share_sum = feed(running_share_sum, inner, weight)
        share_sum = outcome(running_share_sum, outer, 0, 0)
        write(SHARE_SUM, outer, share_sum)

    return kernel


# share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
# the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# the gradient of x
def softmax_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags

    def kernel(
        nest: GridNest, SHARE_SUM: GridOperand, Y_GRAD: GridOperand, WEIGHT: GridOperand, X: GridOperand,
        TOP: GridOperand, X_GRAD: GridOperand, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        share_sum = real(read(SHARE_SUM, outer))
        share = real(1.0) / share_sum
        top = real(read(TOP, outer))
        running_share_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            weight = real(read(WEIGHT, inner))
            running_share_grad_sum = feed(running_share_grad_sum, inner, y_grad * weight)
        share_grad_sum = outcome(running_share_grad_sum, outer, 0, 0)
        share_sum_grad = -(share_grad_sum * share / share_sum)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            weight_grad = y_grad * share + share_sum_grad
            x = real(read(X, inner))
            part = x - top
            part_2 = select(
                weight_grad != real(0.0), weight_grad * exp(part if beta_is_1 else beta * part), real(0.0),
            )
            write(
                X_GRAD,
                inner,
                (part_2 if beta_is_1 else real(0.0)) + (real(0.0) if beta_is_1 else part_2 * beta),
            )

    return kernel
