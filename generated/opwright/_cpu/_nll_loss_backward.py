# Generated from loss/nll_loss.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of NLLLossBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps,
    read, reducer, save_partial_results, scalar, status, write,
)


# total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for r in
#     R)
def nll_loss_backward_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, WEIGHT, X, TOTAL] = operands(variant)
    [real] = map(converter, variant.types)
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_stride = scalar(2, int64)
        x_length = scalar(3, int64)
        x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total):
                fetch_looked_up(WEIGHT, TARGET, weight_stride)
                fetch_looked_up(X, TARGET, x_stride)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                part_2 = logical_not(part)
                weight = read(
                    WEIGHT, inner, real, checked(0, inner, target, weight_length, part_2) * weight_stride,
                )
                x = read(X, inner, real, checked(1, inner, target, x_length, part_2) * x_stride)
                feed(running_total, select(part, real(0.0), -weight * x))
            if save_partial_results(nest):
                continue
            total = outcome(running_total)
            write(TOTAL, outer, total)
        return status()

    return kernel


# count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
def nll_loss_backward_count_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, WEIGHT, COUNT] = operands(variant)
    [real] = map(converter, variant.types)
    running_count = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_count):
                fetch_looked_up(WEIGHT, TARGET, weight_stride)
                target = read(TARGET, inner, int64)
                part = target == ignore_index
                weight = read(
                    WEIGHT,
                    inner,
                    real,
                    checked(0, inner, target, weight_length, logical_not(part)) * weight_stride,
                )
                feed(running_count, select(part, real(0.0), weight))
            if save_partial_results(nest):
                continue
            count = outcome(running_count)
            write(COUNT, outer, count)
        return status()

    return kernel


# the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
# the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r,
#     target[b, r]] for r in R)
def nll_loss_backward_total_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOSS_GRAD, TOTAL, COUNT, COUNT_GRAD, TOTAL_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mean] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            loss_grad = read(LOSS_GRAD, outer, real)
            total = read(TOTAL, outer, real)
            count = read(COUNT, outer, real)
            count_grad = -(loss_grad * (total / count) / count) if reduction_is_mean else real(0.0)
            total_grad = (
                (loss_grad / count if reduction_is_mean else real(0.0))
                + (real(0.0) if reduction_is_mean else loss_grad)
            )
            write(COUNT_GRAD, outer, count_grad)
            write(TOTAL_GRAD, outer, total_grad)
        return status()

    return kernel


# the gradient of x
def nll_loss_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, TARGET, TOTAL_GRAD, WEIGHT, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        x_length = scalar(1, int64)
        weight_length = scalar(2, int64)
        weight_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, int64)
            target = read(TARGET, outer, int64)
            part = target == ignore_index
            part_2 = logical_not(part)
            total_grad = read(TOTAL_GRAD, outer, real)
            weight = read(
                WEIGHT, outer, real, checked(1, outer, target, weight_length, part_2) * weight_stride,
            )
            write(
                X_GRAD,
                outer,
                select(
                    k == checked(0, outer, target, x_length, part_2),
                    select(total_grad != real(0.0), select(part, real(0.0), total_grad * -weight), real(0.0)),
                    real(0.0),
                ),
            )
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_part_start_nest(variant: Variant) -> Any:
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
def nll_loss_backward_weight_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, COUNT_GRAD, WEIGHT_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_grad_part_length = scalar(2, int64)
        weight_grad_part_stride = scalar(3, int64)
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
                        weight_grad_part_length,
                    )
                    * weight_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_part__start_nest(variant: Variant) -> Any:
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
def nll_loss_backward_weight_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TARGET, TOTAL_GRAD, X, WEIGHT_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        ignore_index = scalar(0, int64)
        weight_length = scalar(1, int64)
        weight_grad_part__length = scalar(2, int64)
        weight_grad_part__stride = scalar(3, int64)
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
                        1, inner, checked(0, inner, target, weight_length, part_2), weight_grad_part__length,
                    )
                    * weight_grad_part__stride,
                )
        return status()

    return kernel


# the gradient of weight
def nll_loss_backward_weight_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHT_GRAD_PART, WEIGHT_GRAD_PART_2, WEIGHT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            weight_grad_part = read(WEIGHT_GRAD_PART, outer, real)
            weight_grad_part_2 = read(WEIGHT_GRAD_PART_2, outer, real)
            write(WEIGHT_GRAD, outer, weight_grad_part + weight_grad_part_2)
        return status()

    return kernel
