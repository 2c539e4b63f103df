# Generated from loss/nll_loss.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of NLLLossBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for r in
#     R)
def nll_loss_backward_total_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, WEIGHT: GridOperand, X: GridOperand, TOTAL: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, weight_stride: ThreadTile, x_length: ThreadTile,
        x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            weight = real(
                read(WEIGHT, inner, checked(0, inner, target, weight_length, part_2) * weight_stride),
            )
            x = real(read(X, inner, checked(1, inner, target, x_length, part_2) * x_stride))
            running_total = feed(running_total, inner, select(part, real(0.0), -weight * x))
        total = outcome(running_total, outer, 0, 0)
        write(TOTAL, outer, total)

    return kernel


# count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
def nll_loss_backward_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, WEIGHT: GridOperand, COUNT: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, weight_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_count = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            weight = real(
                read(
                    WEIGHT,
                    inner,
                    checked(0, inner, target, weight_length, logical_not(part)) * weight_stride,
                ),
            )
            running_count = feed(running_count, inner, select(part, real(0.0), weight))
        count = outcome(running_count, outer, 0, 0)
        write(COUNT, outer, count)

    return kernel


# the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r,
#     target[b, r]] for r in R)
def nll_loss_backward_total_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(
        nest: GridNest, LOSS_GRAD: GridOperand, TOTAL: GridOperand, COUNT: GridOperand,
        COUNT_GRAD: GridOperand, TOTAL_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        loss_grad = real(read(LOSS_GRAD, outer))
        total = real(read(TOTAL, outer))
        count = real(read(COUNT, outer))
        count_grad = -(loss_grad * (total / count) / count) if reduction_is_mean else real(0.0)
        total_grad = (
            (loss_grad / count if reduction_is_mean else real(0.0))
            + (real(0.0) if reduction_is_mean else loss_grad)
        )
        write(COUNT_GRAD, outer, count_grad)
        write(TOTAL_GRAD, outer, total_grad)

    return kernel


# the gradient of x
def nll_loss_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, K: GridOperand, TARGET: GridOperand, TOTAL_GRAD: GridOperand, WEIGHT: GridOperand,
        X_GRAD: GridOperand, ignore_index: ThreadTile, x_length: ThreadTile, weight_length: ThreadTile,
        weight_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        k = int64(read(K, outer))
        target = int64(read(TARGET, outer))
        part = target == ignore_index
        part_2 = logical_not(part)
        total_grad = real(read(TOTAL_GRAD, outer))
        weight = real(read(WEIGHT, outer, checked(1, outer, target, weight_length, part_2) * weight_stride))
        write(
            X_GRAD,
            outer,
            select(
                k == checked(0, outer, target, x_length, part_2),
                select(total_grad != real(0.0), select(part, real(0.0), total_grad * -weight), real(0.0)),
                real(0.0),
            ),
        )

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(WEIGHT_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, COUNT_GRAD: GridOperand, WEIGHT_GRAD_PART: GridOperand,
        ignore_index: ThreadTile, weight_length: ThreadTile, weight_grad_part_length: ThreadTile,
        weight_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            count_grad = real(read(COUNT_GRAD, inner))
            add_to(
                WEIGHT_GRAD_PART,
                inner,
                select(count_grad != real(0.0), select(part, real(0.0), count_grad), real(0.0)),
                checked(
                    1,
                    inner,
                    checked(0, inner, target, weight_length, logical_not(part)),
                    weight_grad_part_length,
                )
                * weight_grad_part_stride,
            )

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, WEIGHT_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(WEIGHT_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TARGET: GridOperand, TOTAL_GRAD: GridOperand, X: GridOperand,
        WEIGHT_GRAD_PART: GridOperand, ignore_index: ThreadTile, weight_length: ThreadTile,
        weight_grad_part__length: ThreadTile, weight_grad_part__stride: ThreadTile, x_length: ThreadTile,
        x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            target = int64(read(TARGET, inner))
            part = target == ignore_index
            part_2 = logical_not(part)
            total_grad = real(read(TOTAL_GRAD, inner))
            x = real(read(X, inner, checked(2, inner, target, x_length, part_2) * x_stride))
            add_to(
                WEIGHT_GRAD_PART,
                inner,
                select(total_grad != real(0.0), select(part, real(0.0), -(total_grad * x)), real(0.0)),
                checked(1, inner, checked(0, inner, target, weight_length, part_2), weight_grad_part__length)
                * weight_grad_part__stride,
            )

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WEIGHT_GRAD_PART: GridOperand, WEIGHT_GRAD_PART_2: GridOperand,
        WEIGHT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        weight_grad_part = real(read(WEIGHT_GRAD_PART, outer))
        weight_grad_part_2 = real(read(WEIGHT_GRAD_PART_2, outer))
        write(WEIGHT_GRAD, outer, weight_grad_part + weight_grad_part_2)

    return kernel
