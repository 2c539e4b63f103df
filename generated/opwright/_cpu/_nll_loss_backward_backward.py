# Generated from loss/nll_loss.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of NLLLossBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps,
    read, reducer, save_partial_results, scalar, status, write,
)


# total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for r in
#     R)
# count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r,
#     target[b, r]] for r in R)
# the gradient through the gradient through total[b] = sum(0 if target[b, r] == ignore_index else
#     -weight[target[b, r]] * x[b, r, target[b, r]] for r in R)
def nll_loss_backward_backward_total_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TARGET, WEIGHT, X, LOSS_GRAD, WEIGHT_GRAD_GRAD, TOTAL, COUNT, COUNT_GRAD, TOTAL_GRAD,
        TOTAL_GRAD_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_total = reducer(variant, 0, "sum", real)
    running_count = reducer(variant, 1, "sum", real)
    running_total_grad_grad_sum = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_stride = scalar(2, int64)
        x_length = scalar(3, int64)
        x_stride = scalar(4, int64)
        K = scalar(5, int64)
        weight_grad_grad_stride = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            loss_grad = read(LOSS_GRAD, outer, real)
            for inner in inner_steps(running_total, running_count):
                fetch_looked_up(X, TARGET, x_stride)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                part_2 = logical_not(part)
                checked_index = checked(0, inner, target, weight_length, part_2)
                weight = read(WEIGHT, inner, real, checked_index * weight_stride)
                x = read(X, inner, real, checked(1, inner, target, x_length, part_2) * x_stride)
                feed(running_total, select(part, real(0.0), -weight * x))
                feed(running_count, select(part, real(0.0), weight))
            total = outcome(running_total)
            count = outcome(running_count)
            count_grad = -(loss_grad * (total / count) / count) if reduction_is_mean else real(0.0)
            total_grad = (
                (loss_grad / count if reduction_is_mean else real(0.0))
                + (real(0.0) if reduction_is_mean else loss_grad)
            )
            part_3 = total_grad != real(0.0)
            for inner in inner_steps(running_total_grad_grad_sum):
                fetch_looked_up(X, TARGET, x_stride)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                part_2 = logical_not(part)
                checked_index = checked(0, inner, target, weight_length, part_2)
                x = read(X, inner, real, checked(1, inner, target, x_length, part_2) * x_stride)
                weight_grad_grad = read(
                    WEIGHT_GRAD_GRAD,
                    inner,
                    real,
                    checked(2, inner, checked_index, K) * weight_grad_grad_stride,
                )
                feed(
                    running_total_grad_grad_sum,
                    select(part_3, select(part, real(0.0), -weight_grad_grad * x), real(0.0)),
                )
            total_grad_grad_sum = outcome(running_total_grad_grad_sum)
            write(TOTAL, outer, total)
            write(COUNT, outer, count)
            write(COUNT_GRAD, outer, count_grad)
            write(TOTAL_GRAD, outer, total_grad)
            write(TOTAL_GRAD_GRAD_SUM, outer, total_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through total[b] = sum(0 if target[b, r] == ignore_index else
#     -weight[target[b, r]] * x[b, r, target[b, r]] for r in R)
def nll_loss_backward_backward_total_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, TARGET, TOTAL_GRAD, X_GRAD_GRAD, WEIGHT, TOTAL_GRAD_GRAD_SUM_2, TOTAL_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        x_length = scalar(1, int64)
        weight_length = scalar(2, int64)
        weight_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            total_grad = read(TOTAL_GRAD, outer, real)
            part_3 = total_grad != real(0.0)
            total_grad_grad_sum_2 = read(TOTAL_GRAD_GRAD_SUM_2, outer, real)
            for inner in inner_steps(running_total_grad_grad_sum):
                fetch_looked_up(WEIGHT, TARGET, weight_stride)
                k = read(K, inner, int64)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                part_2 = logical_not(part)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                weight = read(
                    WEIGHT, inner, real, checked(1, inner, target, weight_length, part_2) * weight_stride,
                )
                feed(
                    running_total_grad_grad_sum,
                    select(
                        k == checked(0, inner, target, x_length, part_2),
                        select(part_3, select(part, real(0.0), x_grad_grad * -weight), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            total_grad_grad_sum = outcome(running_total_grad_grad_sum)
            total_grad_grad = total_grad_grad_sum_2 + total_grad_grad_sum
            write(TOTAL_GRAD_GRAD, outer, total_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through count[b] = sum(0 if target[b, r] == ignore_index else
#     weight[target[b, r]] for r in R)
# the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r,
#     target[b, r]] for r in R)
def nll_loss_backward_backward_total_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        COUNT_GRAD, TARGET, WEIGHT_GRAD_GRAD, TOTAL_GRAD_GRAD, LOSS_GRAD, COUNT, TOTAL, COUNT_GRAD_GRAD_SUM,
        COUNT_GRAD_2, TOTAL_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags
    running_count_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        K = scalar(2, int64)
        weight_grad_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            count_grad = read(COUNT_GRAD, outer, real)
            part = count_grad != real(0.0)
            total_grad_grad = read(TOTAL_GRAD_GRAD, outer, real)
            loss_grad = read(LOSS_GRAD, outer, real)
            count = read(COUNT, outer, real)
            total = read(TOTAL, outer, real)
            part_5 = total / count
            for inner in inner_steps(running_count_grad_grad_sum):
                target = read(TARGET, inner, int64)
                part_2 = target == ignore_index
                weight_grad_grad = read(
                    WEIGHT_GRAD_GRAD,
                    inner,
                    real,
                    checked(1, inner, checked(0, inner, target, weight_length, logical_not(part_2)), K)
                    * weight_grad_grad_stride,
                )
                feed(
                    running_count_grad_grad_sum,
                    select(part, select(part_2, real(0.0), weight_grad_grad), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            count_grad_grad_sum = outcome(running_count_grad_grad_sum)
            part_3 = count_grad_grad_sum != real(0.0)
            part_4 = -count_grad_grad_sum
            part_6 = part_4 / count * loss_grad
            count_grad_2 = (
                select(
                    total_grad_grad != real(0.0),
                    -(total_grad_grad * (loss_grad / count) / count) if reduction_is_mean else real(0.0),
                    real(0.0),
                )
                + select(
                    part_3,
                    -(part_4 * (loss_grad * part_5 / count) / count) if reduction_is_mean else real(0.0),
                    real(0.0),
                )
                + select(part_3, -(part_6 * part_5 / count) if reduction_is_mean else real(0.0), real(0.0))
            )
            total_grad = select(part_3, part_6 / count if reduction_is_mean else real(0.0), real(0.0))
            write(COUNT_GRAD_GRAD_SUM, outer, count_grad_grad_sum)
            write(COUNT_GRAD_2, outer, count_grad_2)
            write(TOTAL_GRAD, outer, total_grad)
        return status()

    return kernel


# the gradient of x
def nll_loss_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K_2, TARGET, TOTAL_GRAD, WEIGHT_GRAD_GRAD, TOTAL_GRAD_2, WEIGHT, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        x_length = scalar(1, int64)
        weight_length = scalar(2, int64)
        K = scalar(3, int64)
        weight_grad_grad_stride = scalar(4, int64)
        weight_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            k = read(K_2, outer, int64)
            target = read(TARGET, outer, int64)
            part = target == ignore_index
            part_2 = logical_not(part)
            total_grad = read(TOTAL_GRAD, outer, real)
            checked_index = checked(1, outer, target, weight_length, part_2)
            weight_grad_grad = read(
                WEIGHT_GRAD_GRAD, outer, real, checked(2, outer, checked_index, K) * weight_grad_grad_stride,
            )
            total_grad_2 = read(TOTAL_GRAD_2, outer, real)
            weight = read(WEIGHT, outer, real, checked_index * weight_stride)
            write(
                X_GRAD,
                outer,
                select(
                    k == checked(0, outer, target, x_length, part_2),
                    select(
                        total_grad != real(0.0),
                        select(part, real(0.0), -weight_grad_grad * total_grad),
                        real(0.0),
                    )
                    + select(
                        total_grad_2 != real(0.0), select(part, real(0.0), total_grad_2 * -weight), real(0.0),
                    ),
                    real(0.0),
                ),
            )
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(WEIGHT_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, K_2, TOTAL_GRAD, X_GRAD_GRAD, WEIGHT_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_grad_part___length = scalar(2, int64)
        weight_grad_part___stride = scalar(3, int64)
        x_length = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                part_2 = logical_not(part)
                k_2 = read(K_2, inner, int64)
                total_grad = read(TOTAL_GRAD, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                add_to(
                    WEIGHT_GRAD_PART,
                    inner,
                    select(
                        k_2 == checked(2, inner, target, x_length, part_2),
                        select(
                            total_grad != real(0.0),
                            select(part, real(0.0), -(x_grad_grad * total_grad)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(
                        1, inner, checked(0, inner, target, weight_length, part_2), weight_grad_part___length,
                    )
                    * weight_grad_part___stride,
                )
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(WEIGHT_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, COUNT_GRAD, WEIGHT_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_grad_part____length = scalar(2, int64)
        weight_grad_part____stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                count_grad = read(COUNT_GRAD, inner, real)
                add_to(
                    WEIGHT_GRAD_PART,
                    inner,
                    select(count_grad != real(0.0), select(part, real(0.0), count_grad), real(0.0)),
                    checked(
                        1,
                        inner,
                        checked(0, inner, target, weight_length, logical_not(part)),
                        weight_grad_part____length,
                    )
                    * weight_grad_part____stride,
                )
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(WEIGHT_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_part_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, TOTAL_GRAD, X, WEIGHT_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_grad_part_____length = scalar(2, int64)
        weight_grad_part_____stride = scalar(3, int64)
        x_length = scalar(4, int64)
        x_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                fetch_looked_up(X, TARGET, x_stride)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                part_2 = logical_not(part)
                total_grad = read(TOTAL_GRAD, inner, real)
                x = read(X, inner, real, checked(2, inner, target, x_length, part_2) * x_stride)
                add_to(
                    WEIGHT_GRAD_PART,
                    inner,
                    select(total_grad != real(0.0), select(part, real(0.0), -(total_grad * x)), real(0.0)),
                    checked(
                        1,
                        inner,
                        checked(0, inner, target, weight_length, part_2),
                        weight_grad_part_____length,
                    )
                    * weight_grad_part_____stride,
                )
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_backward_weight_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_PART, WEIGHT_GRAD_PART_2, WEIGHT_GRAD_PART_3, WEIGHT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            weight_grad_part = read(WEIGHT_GRAD_PART, outer, real)
            weight_grad_part_2 = read(WEIGHT_GRAD_PART_2, outer, real)
            weight_grad_part_3 = read(WEIGHT_GRAD_PART_3, outer, real)
            write(WEIGHT_GRAD, outer, weight_grad_part + weight_grad_part_2 + weight_grad_part_3)
        return status()

    return kernel


# the gradient of loss_grad
def nll_loss_backward_backward_loss_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_GRAD, COUNT, COUNT_GRAD_GRAD_SUM, TOTAL, LOSS_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad_grad = read(TOTAL_GRAD_GRAD, outer, real)
            part = total_grad_grad != real(0.0)
            count = read(COUNT, outer, real)
            count_grad_grad_sum = read(COUNT_GRAD_GRAD_SUM, outer, real)
            total = read(TOTAL, outer, real)
            write(
                LOSS_GRAD_GRAD,
                outer,
                select(part, total_grad_grad / count if reduction_is_mean else real(0.0), real(0.0))
                + select(part, real(0.0) if reduction_is_mean else total_grad_grad, real(0.0))
                + select(
                    count_grad_grad_sum != real(0.0),
                    -count_grad_grad_sum / count * (total / count) if reduction_is_mean else real(0.0),
                    real(0.0),
                ),
            )
        return status()

    return kernel
