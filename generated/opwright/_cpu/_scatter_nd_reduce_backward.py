# Generated from indexing/scatter_nd_reduce.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdReduceBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, fetch_looked_up, inner_steps, lower_to, multiply_into, open_nest, operands,
    outer_steps, raise_to, read, scalar, status, write,
)


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_nd_reduce_backward_highest_start_nest.
def scatter_nd_reduce_backward_highest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, HIGHEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(HIGHEST, outer, x)
        return status()

    return kernel


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_highest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, HIGHEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        highest_length = scalar(0, int64)
        highest_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                raise_to(HIGHEST, inner, updates, checked(0, inner, indices, highest_length) * highest_stride)
        return status()

    return kernel


# lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_nd_reduce_backward_lowest_start_nest.
def scatter_nd_reduce_backward_lowest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOWEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(LOWEST, outer, x)
        return status()

    return kernel


# lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_lowest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, LOWEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lowest_length = scalar(0, int64)
        lowest_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                lower_to(LOWEST, inner, updates, checked(0, inner, indices, lowest_length) * lowest_stride)
        return status()

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_backward_count_sum_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT_SUM] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(COUNT_SUM, outer, uint8(0))
        return status()

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_backward_count_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, COUNT_SUM] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        count_sum_length = scalar(0, int64)
        count_sum_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                add_to(
                    COUNT_SUM,
                    inner,
                    int64(1),
                    checked(0, inner, indices, count_sum_length) * count_sum_stride,
                )
        return status()

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_backward_count_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT_SUM, COUNT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            count_sum = read(COUNT_SUM, outer, int64)
            count = int64(1) + count_sum
            write(COUNT, outer, count)
        return status()

    return kernel


# the gradient through average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
# the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_lowest_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, AVERAGE_GRAD, LOWEST_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_add, reduction_is_min, reduction_is_max, reduction_is_mul] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            average_grad = (
                real(0.0)
                if reduction_is_mul
                else real(0.0)
                if reduction_is_max
                else real(0.0) if reduction_is_min else real(0.0) if reduction_is_add else y_grad
            )
            lowest_grad = (
                real(0.0)
                if reduction_is_mul
                else real(0.0) if reduction_is_max else y_grad if reduction_is_min else real(0.0)
            )
            write(AVERAGE_GRAD, outer, average_grad)
            write(LOWEST_GRAD, outer, lowest_grad)
        return status()

    return kernel


# the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_lowest_winner_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOWEST, LOWEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            lowest = read(LOWEST, outer, T)
            write(LOWEST_WINNER, outer, select(x == lowest, int64(-1), int64(1099511627776)))
        return status()

    return kernel


# the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_lowest_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, LOWEST, I, LOWEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lowest_winner_length = scalar(0, int64)
        lowest_winner_stride = scalar(1, int64)
        K = scalar(2, int64)
        lowest_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                fetch_looked_up(LOWEST, INDICES, lowest_stride)
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                lowest = read(LOWEST, inner, T, checked(1, inner, indices, K) * lowest_stride)
                i = read(I, inner, int64)
                lower_to(
                    LOWEST_WINNER,
                    inner,
                    select(updates == lowest, i, int64(1099511627776)),
                    checked(0, inner, indices, lowest_winner_length) * lowest_winner_stride,
                )
        return status()

    return kernel


# the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_highest_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, HIGHEST_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_max, reduction_is_mul] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            highest_grad = real(0.0) if reduction_is_mul else y_grad if reduction_is_max else real(0.0)
            write(HIGHEST_GRAD, outer, highest_grad)
        return status()

    return kernel


# the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_highest_winner_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, HIGHEST, HIGHEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            highest = read(HIGHEST, outer, T)
            write(HIGHEST_WINNER, outer, select(x == highest, int64(-1), int64(1099511627776)))
        return status()

    return kernel


# the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_highest_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, HIGHEST, I, HIGHEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        highest_winner_length = scalar(0, int64)
        highest_winner_stride = scalar(1, int64)
        K = scalar(2, int64)
        highest_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                fetch_looked_up(HIGHEST, INDICES, highest_stride)
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                highest = read(HIGHEST, inner, T, checked(1, inner, indices, K) * highest_stride)
                i = read(I, inner, int64)
                lower_to(
                    HIGHEST_WINNER,
                    inner,
                    select(updates == highest, i, int64(1099511627776)),
                    checked(0, inner, indices, highest_winner_length) * highest_winner_stride,
                )
        return status()

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_product_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, PRODUCT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mul] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            product_grad = y_grad if reduction_is_mul else real(0.0)
            write(PRODUCT_GRAD, outer, product_grad)
        return status()

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_product_zeros_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, PRODUCT_ZEROS] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(PRODUCT_ZEROS, outer, real(x == T(0)))
        return status()

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_product_zeros_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, PRODUCT_ZEROS] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_zeros_length = scalar(0, int64)
        product_zeros_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                add_to(
                    PRODUCT_ZEROS,
                    inner,
                    real(updates == T(0)),
                    checked(0, inner, indices, product_zeros_length) * product_zeros_stride,
                )
        return status()

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_product_rest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, PRODUCT_REST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(PRODUCT_REST, outer, select(x != T(0), x, T(1)))
        return status()

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_product_rest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, PRODUCT_REST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_rest_length = scalar(0, int64)
        product_rest_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                multiply_into(
                    PRODUCT_REST,
                    inner,
                    real(select(updates != T(0), updates, T(1))),
                    checked(0, inner, indices, product_rest_length) * product_rest_stride,
                )
        return status()

    return kernel


# the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
# the gradient of x
def scatter_nd_reduce_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        Y_GRAD, AVERAGE_GRAD, COUNT, LOWEST_WINNER, LOWEST_GRAD, HIGHEST_WINNER, HIGHEST_GRAD, PRODUCT_GRAD,
        PRODUCT_ZEROS, X, PRODUCT_REST, TOTAL_GRAD, X_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reduction_is_add, reduction_is_min, reduction_is_max, reduction_is_mul, is_real] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            average_grad = read(AVERAGE_GRAD, outer, real)
            count = read(COUNT, outer, int64)
            total_grad = (
                (
                    real(0.0)
                    if reduction_is_mul
                    else real(0.0)
                    if reduction_is_max
                    else real(0.0) if reduction_is_min else y_grad if reduction_is_add else real(0.0)
                )
                + select(
                    average_grad != real(0.0),
                    average_grad / real(count) if is_real else real(0.0),
                    real(0.0),
                )
            )
            lowest_winner = read(LOWEST_WINNER, outer, int64)
            lowest_grad = read(LOWEST_GRAD, outer, real)
            highest_winner = read(HIGHEST_WINNER, outer, int64)
            highest_grad = read(HIGHEST_GRAD, outer, real)
            product_grad = read(PRODUCT_GRAD, outer, real)
            product_zeros = read(PRODUCT_ZEROS, outer, real)
            x = read(X, outer, T)
            product_rest = read(PRODUCT_REST, outer, real)
            part = select(
                product_zeros == real(x == T(0)), product_rest / real(select(x != T(0), x, T(1))), real(0.0),
            )
            write(TOTAL_GRAD, outer, total_grad)
            write(
                X_GRAD,
                outer,
                select(lowest_winner == int64(-1), lowest_grad, real(0.0))
                + select(highest_winner == int64(-1), highest_grad, real(0.0))
                + product_grad
                * select(product_grad != real(0.0), part, select(absolute(part) < real(INF), part, real(0.0)))
                + total_grad,
            )
        return status()

    return kernel


# the gradient of updates
def scatter_nd_reduce_backward_updates_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        INDICES, LOWEST_WINNER, I, LOWEST_GRAD, HIGHEST_WINNER, HIGHEST_GRAD, PRODUCT_GRAD, PRODUCT_ZEROS,
        UPDATES, PRODUCT_REST, TOTAL_GRAD, UPDATES_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        lowest_winner_stride = scalar(1, int64)
        lowest_grad_stride = scalar(2, int64)
        highest_winner_stride = scalar(3, int64)
        highest_grad_stride = scalar(4, int64)
        product_grad_stride = scalar(5, int64)
        product_zeros_stride = scalar(6, int64)
        product_rest_stride = scalar(7, int64)
        total_grad_stride = scalar(8, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            checked_index = checked(0, outer, indices, K)
            lowest_winner = read(LOWEST_WINNER, outer, int64, checked_index * lowest_winner_stride)
            i = read(I, outer, int64)
            lowest_grad = read(LOWEST_GRAD, outer, real, checked_index * lowest_grad_stride)
            checked_index_2 = checked(1, outer, indices, K)
            highest_winner = read(HIGHEST_WINNER, outer, int64, checked_index_2 * highest_winner_stride)
            highest_grad = read(HIGHEST_GRAD, outer, real, checked_index_2 * highest_grad_stride)
            checked_index_3 = checked(2, outer, indices, K)
            product_grad = read(PRODUCT_GRAD, outer, real, checked_index_3 * product_grad_stride)
            product_zeros = read(PRODUCT_ZEROS, outer, real, checked_index_3 * product_zeros_stride)
            updates = read(UPDATES, outer, T)
            product_rest = read(PRODUCT_REST, outer, real, checked_index_3 * product_rest_stride)
            part = select(
                product_zeros == real(updates == T(0)),
                product_rest / real(select(updates != T(0), updates, T(1))),
                real(0.0),
            )
            total_grad = read(TOTAL_GRAD, outer, real, checked(3, outer, indices, K) * total_grad_stride)
            write(
                UPDATES_GRAD,
                outer,
                select(lowest_winner == i, lowest_grad, real(0.0))
                + select(highest_winner == i, highest_grad, real(0.0))
                + product_grad
                * select(product_grad != real(0.0), part, select(absolute(part) < real(INF), part, real(0.0)))
                + total_grad,
            )
        return status()

    return kernel
