# Generated from reduction/segment_reduce.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SegmentReduceBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, fetch_looked_up, inner_steps, lower_to, multiply_into, open_nest, operands,
    outer_steps, raise_to, read, scalar, status, write,
)


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_highest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGHEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(HIGHEST, outer, T(real(-INF)))
        return status()

    return kernel


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_highest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, HIGHEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        highest_length = scalar(1, int64)
        highest_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                raise_to(
                    HIGHEST,
                    inner,
                    x,
                    checked(0, inner, ids, highest_length, part_2) * highest_stride,
                    part_2,
                )
        return status()

    return kernel


# lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_lowest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOWEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(LOWEST, outer, T(real(INF)))
        return status()

    return kernel


# lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_lowest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, LOWEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        lowest_length = scalar(1, int64)
        lowest_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                lower_to(
                    LOWEST, inner, x, checked(0, inner, ids, lowest_length, part_2) * lowest_stride, part_2,
                )
        return status()

    return kernel


# the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_lowest_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, LOWEST_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_max, reduction_is_prod, reduction_is_sum] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            lowest_grad = (
                real(0.0)
                if reduction_is_sum
                else real(0.0) if reduction_is_prod else real(0.0) if reduction_is_max else y_grad
            )
            write(LOWEST_GRAD, outer, lowest_grad)
        return status()

    return kernel


# the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_lowest_winner_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOWEST, LOWEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            lowest = read(LOWEST, outer, T)
            write(LOWEST_WINNER, outer, select(T(real(INF)) == lowest, int64(-1), int64(1099511627776)))
        return status()

    return kernel


# the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_lowest_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, LOWEST, I, LOWEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        lowest_winner_length = scalar(1, int64)
        lowest_winner_stride = scalar(2, int64)
        lowest_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                fetch_looked_up(LOWEST, IDS, lowest_stride)
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                lowest = read(LOWEST, inner, T, checked(1, inner, ids, S, part_2) * lowest_stride)
                i = read(I, inner, int64)
                lower_to(
                    LOWEST_WINNER,
                    inner,
                    select(x == lowest, i, int64(1099511627776)),
                    checked(0, inner, ids, lowest_winner_length, part_2) * lowest_winner_stride,
                    part_2,
                )
        return status()

    return kernel


# the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_highest_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, HIGHEST_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_max, reduction_is_prod, reduction_is_sum] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            highest_grad = (
                real(0.0)
                if reduction_is_sum
                else real(0.0) if reduction_is_prod else y_grad if reduction_is_max else real(0.0)
            )
            write(HIGHEST_GRAD, outer, highest_grad)
        return status()

    return kernel


# the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_highest_winner_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGHEST, HIGHEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            highest = read(HIGHEST, outer, T)
            write(HIGHEST_WINNER, outer, select(T(real(-INF)) == highest, int64(-1), int64(1099511627776)))
        return status()

    return kernel


# the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_highest_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, HIGHEST, I, HIGHEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        highest_winner_length = scalar(1, int64)
        highest_winner_stride = scalar(2, int64)
        highest_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                fetch_looked_up(HIGHEST, IDS, highest_stride)
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                highest = read(HIGHEST, inner, T, checked(1, inner, ids, S, part_2) * highest_stride)
                i = read(I, inner, int64)
                lower_to(
                    HIGHEST_WINNER,
                    inner,
                    select(x == highest, i, int64(1099511627776)),
                    checked(0, inner, ids, highest_winner_length, part_2) * highest_winner_stride,
                    part_2,
                )
        return status()

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_product_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, PRODUCT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_prod, reduction_is_sum] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            product_grad = real(0.0) if reduction_is_sum else y_grad if reduction_is_prod else real(0.0)
            write(PRODUCT_GRAD, outer, product_grad)
        return status()

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_product_zeros_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_ZEROS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PRODUCT_ZEROS, outer, real(int64(1) == int64(0)))
        return status()

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_product_zeros_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, PRODUCT_ZEROS] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_zeros_length = scalar(1, int64)
        product_zeros_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                add_to(
                    PRODUCT_ZEROS,
                    inner,
                    real(x == T(0)),
                    checked(0, inner, ids, product_zeros_length, part_2) * product_zeros_stride,
                    part_2,
                )
        return status()

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_product_rest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_REST] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PRODUCT_REST, outer, select(int64(1) != int64(0), uint8(1), uint8(1)))
        return status()

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_product_rest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, PRODUCT_REST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_rest_length = scalar(1, int64)
        product_rest_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                multiply_into(
                    PRODUCT_REST,
                    inner,
                    real(select(x != T(0), x, T(1))),
                    checked(0, inner, ids, product_rest_length, part_2) * product_rest_stride,
                    part_2,
                )
        return status()

    return kernel


# the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_total_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, TOTAL_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_sum] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            total_grad = y_grad if reduction_is_sum else real(0.0)
            write(TOTAL_GRAD, outer, total_grad)
        return status()

    return kernel


# the gradient of x
def segment_reduce_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        IDS, LOWEST_WINNER, I, LOWEST_GRAD, HIGHEST_WINNER, HIGHEST_GRAD, PRODUCT_GRAD, PRODUCT_ZEROS, X,
        PRODUCT_REST, TOTAL_GRAD, X_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        lowest_winner_stride = scalar(1, int64)
        lowest_grad_stride = scalar(2, int64)
        highest_winner_stride = scalar(3, int64)
        highest_grad_stride = scalar(4, int64)
        product_grad_stride = scalar(5, int64)
        product_zeros_stride = scalar(6, int64)
        product_rest_stride = scalar(7, int64)
        total_grad_stride = scalar(8, int64)
        for outer in outer_steps(lo, hi):
            ids = read(IDS, outer, int64)
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            checked_index = checked(0, outer, ids, S, part_2)
            lowest_winner = read(LOWEST_WINNER, outer, int64, checked_index * lowest_winner_stride)
            i = read(I, outer, int64)
            lowest_grad = read(LOWEST_GRAD, outer, real, checked_index * lowest_grad_stride)
            checked_index_2 = checked(1, outer, ids, S, part_2)
            highest_winner = read(HIGHEST_WINNER, outer, int64, checked_index_2 * highest_winner_stride)
            highest_grad = read(HIGHEST_GRAD, outer, real, checked_index_2 * highest_grad_stride)
            checked_index_3 = checked(2, outer, ids, S, part_2)
            product_grad = read(PRODUCT_GRAD, outer, real, checked_index_3 * product_grad_stride)
            product_zeros = read(PRODUCT_ZEROS, outer, real, checked_index_3 * product_zeros_stride)
            x = read(X, outer, T)
            product_rest = read(PRODUCT_REST, outer, real, checked_index_3 * product_rest_stride)
            part_3 = select(
                product_zeros == real(x == T(0)), product_rest / real(select(x != T(0), x, T(1))), real(0.0),
            )
            total_grad = read(TOTAL_GRAD, outer, real, checked(3, outer, ids, S, part_2) * total_grad_stride)
            write(
                X_GRAD,
                outer,
                select(part_2, select(lowest_winner == i, lowest_grad, real(0.0)), real(0.0))
                + select(part_2, select(highest_winner == i, highest_grad, real(0.0)), real(0.0))
                + select(
                    part_2,
                    product_grad
                    * select(
                        product_grad != real(0.0),
                        part_3,
                        select(absolute(part_3) < real(INF), part_3, real(0.0)),
                    ),
                    real(0.0),
                )
                + select(part_2, total_grad, real(0.0)),
            )
        return status()

    return kernel
