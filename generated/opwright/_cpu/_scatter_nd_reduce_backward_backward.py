# Generated from indexing/scatter_nd_reduce.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdReduceBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, fetch_looked_up, inner_steps, lower_to, multiply_into, open_nest, operands,
    outer_steps, raise_to, read, scalar, status, write,
)


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_nd_reduce_backward_backward_highest_start_nest.
def scatter_nd_reduce_backward_backward_highest_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_highest_nest(variant: Variant) -> Any:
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
#     scatter_nd_reduce_backward_backward_lowest_start_nest.
def scatter_nd_reduce_backward_backward_lowest_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_lowest_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_count_sum_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_count_sum_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_count_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_average_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, AVERAGE_GRAD] = operands(variant)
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
            write(AVERAGE_GRAD, outer, average_grad)
        return status()

    return kernel


# the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_lowest_winner_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_lowest_winner_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_highest_winner_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_highest_winner_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_product_grad_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_product_zeros_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_product_zeros_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_product_rest_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_backward_backward_product_rest_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_total_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(TOTAL_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_total_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES_GRAD_GRAD, TOTAL_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        total_grad_grad_part_length = scalar(1, int64)
        total_grad_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates_grad_grad = read(UPDATES_GRAD_GRAD, inner, real)
                add_to(
                    TOTAL_GRAD_GRAD_PART,
                    inner,
                    updates_grad_grad,
                    checked(1, inner, checked(0, inner, indices, K), total_grad_grad_part_length)
                    * total_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_total_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_GRAD_PART, X_GRAD_GRAD, TOTAL_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad_grad_part = read(TOTAL_GRAD_GRAD_PART, outer, real)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            total_grad_grad = total_grad_grad_part + x_grad_grad
            write(TOTAL_GRAD_GRAD, outer, total_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_REST_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PRODUCT_REST_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        INDICES, PRODUCT_GRAD, UPDATES_GRAD_GRAD, PRODUCT_ZEROS, UPDATES, PRODUCT_REST,
        PRODUCT_REST_GRAD_PART,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        product_rest_grad_part_length = scalar(1, int64)
        product_rest_grad_part_stride = scalar(2, int64)
        product_grad_stride = scalar(3, int64)
        product_zeros_stride = scalar(4, int64)
        product_rest_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                checked_index = checked(0, inner, indices, K)
                product_grad = read(PRODUCT_GRAD, inner, real, checked_index * product_grad_stride)
                part = product_grad != real(0.0)
                updates_grad_grad = read(UPDATES_GRAD_GRAD, inner, real)
                part_2 = updates_grad_grad * product_grad
                product_zeros = read(PRODUCT_ZEROS, inner, real, checked_index * product_zeros_stride)
                updates = read(UPDATES, inner, T)
                part_3 = product_zeros == real(updates == T(0))
                product_rest = read(PRODUCT_REST, inner, real, checked_index * product_rest_stride)
                part_4 = real(select(updates != T(0), updates, T(1)))
                part_5 = (
                    select(part, part_2, real(0.0))
                    + select(
                        part,
                        real(0.0),
                        select(
                            absolute(select(part_3, product_rest / part_4, real(0.0))) < real(INF),
                            part_2,
                            real(0.0),
                        ),
                    )
                )
                add_to(
                    PRODUCT_REST_GRAD_PART,
                    inner,
                    select(part_5 != real(0.0), select(part_3, part_5 / part_4, real(0.0)), real(0.0)),
                    checked(1, inner, checked_index, product_rest_grad_part_length)
                    * product_rest_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        PRODUCT_REST_GRAD_PART, PRODUCT_GRAD, X_GRAD_GRAD, PRODUCT_ZEROS, X, PRODUCT_REST, PRODUCT_REST_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            product_rest_grad_part = read(PRODUCT_REST_GRAD_PART, outer, real)
            product_grad = read(PRODUCT_GRAD, outer, real)
            part = product_grad != real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            part_2 = x_grad_grad * product_grad
            product_zeros = read(PRODUCT_ZEROS, outer, real)
            x = read(X, outer, T)
            part_3 = product_zeros == real(x == T(0))
            product_rest = read(PRODUCT_REST, outer, real)
            part_4 = real(select(x != T(0), x, T(1)))
            part_5 = (
                select(part, part_2, real(0.0))
                + select(
                    part,
                    real(0.0),
                    select(
                        absolute(select(part_3, product_rest / part_4, real(0.0))) < real(INF),
                        part_2,
                        real(0.0),
                    ),
                )
            )
            product_rest_grad = (
                product_rest_grad_part
                + select(part_5 != real(0.0), select(part_3, part_5 / part_4, real(0.0)), real(0.0))
            )
            write(PRODUCT_REST_GRAD, outer, product_rest_grad)
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_zeros_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, PRODUCT_REST_ZEROS] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(PRODUCT_REST_ZEROS, outer, real(select(x != T(0), x, T(1)) == T(0)))
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_zeros_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, PRODUCT_REST_ZEROS] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_rest_zeros_length = scalar(0, int64)
        product_rest_zeros_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                add_to(
                    PRODUCT_REST_ZEROS,
                    inner,
                    real(select(updates != T(0), updates, T(1)) == T(0)),
                    checked(0, inner, indices, product_rest_zeros_length) * product_rest_zeros_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_rest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, PRODUCT_REST_REST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            part = select(x != T(0), x, T(1))
            write(PRODUCT_REST_REST, outer, select(part != T(0), part, T(1)))
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_rest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, PRODUCT_REST_REST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_rest_rest_length = scalar(0, int64)
        product_rest_rest_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                part = select(updates != T(0), updates, T(1))
                multiply_into(
                    PRODUCT_REST_REST,
                    inner,
                    real(select(part != T(0), part, T(1))),
                    checked(0, inner, indices, product_rest_rest_length) * product_rest_rest_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PRODUCT_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        INDICES, UPDATES_GRAD_GRAD, PRODUCT_GRAD, PRODUCT_ZEROS, UPDATES, PRODUCT_REST,
        PRODUCT_GRAD_GRAD_PART,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        product_grad_grad_part_length = scalar(1, int64)
        product_grad_grad_part_stride = scalar(2, int64)
        product_grad_stride = scalar(3, int64)
        product_zeros_stride = scalar(4, int64)
        product_rest_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                checked_index = checked(0, inner, indices, K)
                updates_grad_grad = read(UPDATES_GRAD_GRAD, inner, real)
                product_grad = read(PRODUCT_GRAD, inner, real, checked_index * product_grad_stride)
                product_zeros = read(PRODUCT_ZEROS, inner, real, checked_index * product_zeros_stride)
                updates = read(UPDATES, inner, T)
                product_rest = read(PRODUCT_REST, inner, real, checked_index * product_rest_stride)
                part = select(
                    product_zeros == real(updates == T(0)),
                    product_rest / real(select(updates != T(0), updates, T(1))),
                    real(0.0),
                )
                add_to(
                    PRODUCT_GRAD_GRAD_PART,
                    inner,
                    updates_grad_grad
                    * select(
                        product_grad != real(0.0), part, select(absolute(part) < real(INF), part, real(0.0)),
                    ),
                    checked(1, inner, checked_index, product_grad_grad_part_length)
                    * product_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        PRODUCT_GRAD_GRAD_PART, X_GRAD_GRAD, PRODUCT_GRAD, PRODUCT_ZEROS, X, PRODUCT_REST, PRODUCT_GRAD_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            product_grad_grad_part = read(PRODUCT_GRAD_GRAD_PART, outer, real)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            product_grad = read(PRODUCT_GRAD, outer, real)
            product_zeros = read(PRODUCT_ZEROS, outer, real)
            x = read(X, outer, T)
            product_rest = read(PRODUCT_REST, outer, real)
            part = select(
                product_zeros == real(x == T(0)), product_rest / real(select(x != T(0), x, T(1))), real(0.0),
            )
            product_grad_grad = (
                product_grad_grad_part
                + x_grad_grad
                * select(
                    product_grad != real(0.0), part, select(absolute(part) < real(INF), part, real(0.0)),
                )
            )
            write(PRODUCT_GRAD_GRAD, outer, product_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_highest_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGHEST_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(HIGHEST_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_highest_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, HIGHEST_WINNER, I, UPDATES_GRAD_GRAD, HIGHEST_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        highest_grad_grad_part_length = scalar(1, int64)
        highest_grad_grad_part_stride = scalar(2, int64)
        highest_winner_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                checked_index = checked(0, inner, indices, K)
                highest_winner = read(HIGHEST_WINNER, inner, int64, checked_index * highest_winner_stride)
                i = read(I, inner, int64)
                updates_grad_grad = read(UPDATES_GRAD_GRAD, inner, real)
                add_to(
                    HIGHEST_GRAD_GRAD_PART,
                    inner,
                    select(highest_winner == i, updates_grad_grad, real(0.0)),
                    checked(1, inner, checked_index, highest_grad_grad_part_length)
                    * highest_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_highest_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGHEST_GRAD_GRAD_PART, HIGHEST_WINNER, X_GRAD_GRAD, HIGHEST_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            highest_grad_grad_part = read(HIGHEST_GRAD_GRAD_PART, outer, real)
            highest_winner = read(HIGHEST_WINNER, outer, int64)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            highest_grad_grad = (
                highest_grad_grad_part + select(highest_winner == int64(-1), x_grad_grad, real(0.0))
            )
            write(HIGHEST_GRAD_GRAD, outer, highest_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_lowest_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOWEST_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(LOWEST_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_lowest_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, LOWEST_WINNER, I, UPDATES_GRAD_GRAD, LOWEST_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        lowest_grad_grad_part_length = scalar(1, int64)
        lowest_grad_grad_part_stride = scalar(2, int64)
        lowest_winner_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                checked_index = checked(0, inner, indices, K)
                lowest_winner = read(LOWEST_WINNER, inner, int64, checked_index * lowest_winner_stride)
                i = read(I, inner, int64)
                updates_grad_grad = read(UPDATES_GRAD_GRAD, inner, real)
                add_to(
                    LOWEST_GRAD_GRAD_PART,
                    inner,
                    select(lowest_winner == i, updates_grad_grad, real(0.0)),
                    checked(1, inner, checked_index, lowest_grad_grad_part_length)
                    * lowest_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
# the gradient through the gradient through average[k, b] = div(total[k, b], count[k]) if is_real else
#     total[k, b] // count[k]
# the gradient of x
def scatter_nd_reduce_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOWEST_GRAD_GRAD_PART, LOWEST_WINNER, X_GRAD_GRAD, AVERAGE_GRAD, TOTAL_GRAD_GRAD, COUNT, PRODUCT_GRAD,
        PRODUCT_ZEROS, X, PRODUCT_REST, PRODUCT_REST_GRAD, PRODUCT_REST_ZEROS, PRODUCT_REST_REST,
        LOWEST_GRAD_GRAD, AVERAGE_GRAD_GRAD, X_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)
    [is_real] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            lowest_grad_grad_part = read(LOWEST_GRAD_GRAD_PART, outer, real)
            lowest_winner = read(LOWEST_WINNER, outer, int64)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            lowest_grad_grad = (
                lowest_grad_grad_part + select(lowest_winner == int64(-1), x_grad_grad, real(0.0))
            )
            average_grad = read(AVERAGE_GRAD, outer, real)
            total_grad_grad = read(TOTAL_GRAD_GRAD, outer, real)
            count = read(COUNT, outer, int64)
            average_grad_grad = select(
                average_grad != real(0.0), total_grad_grad / real(count) if is_real else real(0.0), real(0.0),
            )
            product_grad = read(PRODUCT_GRAD, outer, real)
            part = product_grad != real(0.0)
            part_2 = x_grad_grad * product_grad
            product_zeros = read(PRODUCT_ZEROS, outer, real)
            x = read(X, outer, T)
            part_3 = product_zeros == real(x == T(0))
            product_rest = read(PRODUCT_REST, outer, real)
            part_4 = x != T(0)
            part_5 = select(part_4, x, T(1))
            part_5_as_real = real(part_5)
            part_6 = product_rest / part_5_as_real
            part_7 = (
                select(part, part_2, real(0.0))
                + select(
                    part,
                    real(0.0),
                    select(absolute(select(part_3, part_6, real(0.0))) < real(INF), part_2, real(0.0)),
                )
            )
            product_rest_grad = read(PRODUCT_REST_GRAD, outer, real)
            product_rest_zeros = read(PRODUCT_REST_ZEROS, outer, real)
            product_rest_rest = read(PRODUCT_REST_REST, outer, real)
            part_8 = select(
                product_rest_zeros == real(part_5 == T(0)),
                product_rest_rest / real(select(part_5 != T(0), part_5, T(1))),
                real(0.0),
            )
            write(LOWEST_GRAD_GRAD, outer, lowest_grad_grad)
            write(AVERAGE_GRAD_GRAD, outer, average_grad_grad)
            write(
                X_GRAD,
                outer,
                select(
                    part_7 != real(0.0),
                    select(part_3, select(part_4, -(part_7 * part_6 / part_5_as_real), real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_4,
                    product_rest_grad
                    * select(
                        product_rest_grad != real(0.0),
                        part_8,
                        select(absolute(part_8) < real(INF), part_8, real(0.0)),
                    ),
                    real(0.0),
                ),
            )
        return status()

    return kernel


# the gradient of updates
def scatter_nd_reduce_backward_backward_updates_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        INDICES, PRODUCT_GRAD, UPDATES_GRAD_GRAD, PRODUCT_ZEROS, UPDATES, PRODUCT_REST, PRODUCT_REST_GRAD,
        PRODUCT_REST_ZEROS, PRODUCT_REST_REST, UPDATES_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        product_grad_stride = scalar(1, int64)
        product_zeros_stride = scalar(2, int64)
        product_rest_stride = scalar(3, int64)
        product_rest_grad_stride = scalar(4, int64)
        product_rest_zeros_stride = scalar(5, int64)
        product_rest_rest_stride = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            checked_index = checked(0, outer, indices, K)
            product_grad = read(PRODUCT_GRAD, outer, real, checked_index * product_grad_stride)
            part = product_grad != real(0.0)
            updates_grad_grad = read(UPDATES_GRAD_GRAD, outer, real)
            part_2 = updates_grad_grad * product_grad
            product_zeros = read(PRODUCT_ZEROS, outer, real, checked_index * product_zeros_stride)
            updates = read(UPDATES, outer, T)
            part_3 = product_zeros == real(updates == T(0))
            product_rest = read(PRODUCT_REST, outer, real, checked_index * product_rest_stride)
            part_4 = updates != T(0)
            part_5 = select(part_4, updates, T(1))
            part_5_as_real = real(part_5)
            part_6 = product_rest / part_5_as_real
            part_7 = (
                select(part, part_2, real(0.0))
                + select(
                    part,
                    real(0.0),
                    select(absolute(select(part_3, part_6, real(0.0))) < real(INF), part_2, real(0.0)),
                )
            )
            checked_index_2 = checked(1, outer, indices, K)
            product_rest_grad = read(
                PRODUCT_REST_GRAD, outer, real, checked_index_2 * product_rest_grad_stride,
            )
            product_rest_zeros = read(
                PRODUCT_REST_ZEROS, outer, real, checked_index_2 * product_rest_zeros_stride,
            )
            product_rest_rest = read(
                PRODUCT_REST_REST, outer, real, checked_index_2 * product_rest_rest_stride,
            )
            part_8 = select(
                product_rest_zeros == real(part_5 == T(0)),
                product_rest_rest / real(select(part_5 != T(0), part_5, T(1))),
                real(0.0),
            )
            write(
                UPDATES_GRAD,
                outer,
                select(
                    part_7 != real(0.0),
                    select(part_3, select(part_4, -(part_7 * part_6 / part_5_as_real), real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_4,
                    product_rest_grad
                    * select(
                        product_rest_grad != real(0.0),
                        part_8,
                        select(absolute(part_8) < real(INF), part_8, real(0.0)),
                    ),
                    real(0.0),
                ),
            )
        return status()

    return kernel


# the gradient of y_grad
def scatter_nd_reduce_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TOTAL_GRAD_GRAD, PRODUCT_GRAD_GRAD, HIGHEST_GRAD_GRAD, LOWEST_GRAD_GRAD, AVERAGE_GRAD_GRAD,
        Y_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_add, reduction_is_min, reduction_is_max, reduction_is_mul] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad_grad = read(TOTAL_GRAD_GRAD, outer, real)
            product_grad_grad = read(PRODUCT_GRAD_GRAD, outer, real)
            highest_grad_grad = read(HIGHEST_GRAD_GRAD, outer, real)
            lowest_grad_grad = read(LOWEST_GRAD_GRAD, outer, real)
            average_grad_grad = read(AVERAGE_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                (
                    real(0.0)
                    if reduction_is_mul
                    else real(0.0)
                    if reduction_is_max
                    else real(0.0)
                    if reduction_is_min
                    else total_grad_grad if reduction_is_add else real(0.0)
                )
                + (product_grad_grad if reduction_is_mul else real(0.0))
                + select(
                    highest_grad_grad != real(0.0),
                    real(0.0) if reduction_is_mul else highest_grad_grad if reduction_is_max else real(0.0),
                    real(0.0),
                )
                + select(
                    lowest_grad_grad != real(0.0),
                    real(0.0)
                    if reduction_is_mul
                    else real(0.0)
                    if reduction_is_max
                    else lowest_grad_grad if reduction_is_min else real(0.0),
                    real(0.0),
                )
                + select(
                    average_grad_grad != real(0.0),
                    real(0.0)
                    if reduction_is_mul
                    else real(0.0)
                    if reduction_is_max
                    else real(0.0)
                    if reduction_is_min
                    else real(0.0) if reduction_is_add else average_grad_grad,
                    real(0.0),
                ),
            )
        return status()

    return kernel
