# Generated from indexing/scatter_nd_reduce.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdReduceBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cuda.emit.operands import (
    add_to, checked, lower_to, multiply_into, raise_to, read, write,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_highest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, HIGHEST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(HIGHEST, outer, x)

    return kernel


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_highest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, HIGHEST: GridOperand,
        highest_length: ThreadTile, highest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            raise_to(HIGHEST, inner, updates, checked(0, inner, indices, highest_length) * highest_stride)

    return kernel


# lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_lowest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, LOWEST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(LOWEST, outer, x)

    return kernel


# lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_lowest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, LOWEST: GridOperand,
        lowest_length: ThreadTile, lowest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            lower_to(LOWEST, inner, updates, checked(0, inner, indices, lowest_length) * lowest_stride)

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_backward_backward_count_sum_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, COUNT_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        write(COUNT_SUM, outer, uint8(0))

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_backward_backward_count_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, COUNT_SUM: GridOperand, count_sum_length: ThreadTile,
        count_sum_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            add_to(
                COUNT_SUM, inner, int64(1), checked(0, inner, indices, count_sum_length) * count_sum_stride,
            )

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_backward_backward_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, COUNT_SUM: GridOperand, COUNT: GridOperand) -> None:
        outer = outer_place(nest)
        count_sum = int64(read(COUNT_SUM, outer))
        count = int64(1) + count_sum
        write(COUNT, outer, count)

    return kernel


# the gradient through average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
def scatter_nd_reduce_backward_backward_average_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_add, reduction_is_min, reduction_is_max, reduction_is_mul] = variant.flags

    def kernel(nest: GridNest, Y_GRAD: GridOperand, AVERAGE_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        average_grad = (
            real(0.0)
            if reduction_is_mul
            else real(0.0)
            if reduction_is_max
            else real(0.0) if reduction_is_min else real(0.0) if reduction_is_add else y_grad
        )
        write(AVERAGE_GRAD, outer, average_grad)

    return kernel


# the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_lowest_winner_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, LOWEST: GridOperand, LOWEST_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        lowest = T(read(LOWEST, outer))
        write(LOWEST_WINNER, outer, select(x == lowest, int64(-1), int64(1099511627776)))

    return kernel


# the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_lowest_winner_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, LOWEST: GridOperand, I: GridOperand,
        LOWEST_WINNER: GridOperand, lowest_winner_length: ThreadTile, lowest_winner_stride: ThreadTile,
        K: ThreadTile, lowest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            lowest = T(read(LOWEST, inner, checked(1, inner, indices, K) * lowest_stride))
            i = int64(read(I, inner))
            lower_to(
                LOWEST_WINNER,
                inner,
                select(updates == lowest, i, int64(1099511627776)),
                checked(0, inner, indices, lowest_winner_length) * lowest_winner_stride,
            )

    return kernel


# the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_highest_winner_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, HIGHEST: GridOperand, HIGHEST_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        highest = T(read(HIGHEST, outer))
        write(HIGHEST_WINNER, outer, select(x == highest, int64(-1), int64(1099511627776)))

    return kernel


# the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_highest_winner_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, HIGHEST: GridOperand, I: GridOperand,
        HIGHEST_WINNER: GridOperand, highest_winner_length: ThreadTile, highest_winner_stride: ThreadTile,
        K: ThreadTile, highest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            highest = T(read(HIGHEST, inner, checked(1, inner, indices, K) * highest_stride))
            i = int64(read(I, inner))
            lower_to(
                HIGHEST_WINNER,
                inner,
                select(updates == highest, i, int64(1099511627776)),
                checked(0, inner, indices, highest_winner_length) * highest_winner_stride,
            )

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_product_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_mul] = variant.flags

    def kernel(nest: GridNest, Y_GRAD: GridOperand, PRODUCT_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        product_grad = y_grad if reduction_is_mul else real(0.0)
        write(PRODUCT_GRAD, outer, product_grad)

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_product_zeros_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, PRODUCT_ZEROS: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(PRODUCT_ZEROS, outer, real(x == T(0)))

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_product_zeros_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, PRODUCT_ZEROS: GridOperand,
        product_zeros_length: ThreadTile, product_zeros_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            add_to(
                PRODUCT_ZEROS,
                inner,
                real(updates == T(0)),
                checked(0, inner, indices, product_zeros_length) * product_zeros_stride,
            )

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, PRODUCT_REST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(PRODUCT_REST, outer, select(x != T(0), x, T(1)))

    return kernel


# the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, PRODUCT_REST: GridOperand,
        product_rest_length: ThreadTile, product_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            multiply_into(
                PRODUCT_REST,
                inner,
                real(select(updates != T(0), updates, T(1))),
                checked(0, inner, indices, product_rest_length) * product_rest_stride,
            )

    return kernel


# the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_total_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TOTAL_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TOTAL_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_total_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        INDICES: GridOperand,
        UPDATES_GRAD_GRAD: GridOperand,
        TOTAL_GRAD_GRAD_PART: GridOperand,
        K: ThreadTile,
        total_grad_grad_part_length: ThreadTile,
        total_grad_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates_grad_grad = real(read(UPDATES_GRAD_GRAD, inner))
            add_to(
                TOTAL_GRAD_GRAD_PART,
                inner,
                updates_grad_grad,
                checked(1, inner, checked(0, inner, indices, K), total_grad_grad_part_length)
                * total_grad_grad_part_stride,
            )

    return kernel


# the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_total_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TOTAL_GRAD_GRAD_PART: GridOperand, X_GRAD_GRAD: GridOperand,
        TOTAL_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad_grad_part = real(read(TOTAL_GRAD_GRAD_PART, outer))
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        total_grad_grad = total_grad_grad_part + x_grad_grad
        write(TOTAL_GRAD_GRAD, outer, total_grad_grad)

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_REST_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT_REST_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_grad_part_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        INDICES: GridOperand,
        PRODUCT_GRAD: GridOperand,
        UPDATES_GRAD_GRAD: GridOperand,
        PRODUCT_ZEROS: GridOperand,
        UPDATES: GridOperand,
        PRODUCT_REST: GridOperand,
        PRODUCT_REST_GRAD_PART: GridOperand,
        K: ThreadTile,
        product_rest_grad_part_length: ThreadTile,
        product_rest_grad_part_stride: ThreadTile,
        product_grad_stride: ThreadTile,
        product_zeros_stride: ThreadTile,
        product_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            checked_index = checked(0, inner, indices, K)
            product_grad = real(read(PRODUCT_GRAD, inner, checked_index * product_grad_stride))
            part = product_grad != real(0.0)
            updates_grad_grad = real(read(UPDATES_GRAD_GRAD, inner))
            part_2 = updates_grad_grad * product_grad
            product_zeros = real(read(PRODUCT_ZEROS, inner, checked_index * product_zeros_stride))
            updates = T(read(UPDATES, inner))
            part_3 = product_zeros == real(updates == T(0))
            product_rest = real(read(PRODUCT_REST, inner, checked_index * product_rest_stride))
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

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PRODUCT_REST_GRAD_PART: GridOperand, PRODUCT_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand, PRODUCT_ZEROS: GridOperand, X: GridOperand, PRODUCT_REST: GridOperand,
        PRODUCT_REST_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        product_rest_grad_part = real(read(PRODUCT_REST_GRAD_PART, outer))
        product_grad = real(read(PRODUCT_GRAD, outer))
        part = product_grad != real(0.0)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        part_2 = x_grad_grad * product_grad
        product_zeros = real(read(PRODUCT_ZEROS, outer))
        x = T(read(X, outer))
        part_3 = product_zeros == real(x == T(0))
        product_rest = real(read(PRODUCT_REST, outer))
        part_4 = real(select(x != T(0), x, T(1)))
        part_5 = (
            select(part, part_2, real(0.0))
            + select(
                part,
                real(0.0),
                select(
                    absolute(select(part_3, product_rest / part_4, real(0.0))) < real(INF), part_2, real(0.0),
                ),
            )
        )
        product_rest_grad = (
            product_rest_grad_part
            + select(part_5 != real(0.0), select(part_3, part_5 / part_4, real(0.0)), real(0.0))
        )
        write(PRODUCT_REST_GRAD, outer, product_rest_grad)

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_zeros_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, PRODUCT_REST_ZEROS: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(PRODUCT_REST_ZEROS, outer, real(select(x != T(0), x, T(1)) == T(0)))

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_zeros_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        INDICES: GridOperand,
        UPDATES: GridOperand,
        PRODUCT_REST_ZEROS: GridOperand,
        product_rest_zeros_length: ThreadTile,
        product_rest_zeros_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            add_to(
                PRODUCT_REST_ZEROS,
                inner,
                real(select(updates != T(0), updates, T(1)) == T(0)),
                checked(0, inner, indices, product_rest_zeros_length) * product_rest_zeros_stride,
            )

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_rest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, PRODUCT_REST_REST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        part = select(x != T(0), x, T(1))
        write(PRODUCT_REST_REST, outer, select(part != T(0), part, T(1)))

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_rest_rest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, PRODUCT_REST_REST: GridOperand,
        product_rest_rest_length: ThreadTile, product_rest_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            part = select(updates != T(0), updates, T(1))
            multiply_into(
                PRODUCT_REST_REST,
                inner,
                real(select(part != T(0), part, T(1))),
                checked(0, inner, indices, product_rest_rest_length) * product_rest_rest_stride,
            )

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        INDICES: GridOperand,
        UPDATES_GRAD_GRAD: GridOperand,
        PRODUCT_GRAD: GridOperand,
        PRODUCT_ZEROS: GridOperand,
        UPDATES: GridOperand,
        PRODUCT_REST: GridOperand,
        PRODUCT_GRAD_GRAD_PART: GridOperand,
        K: ThreadTile,
        product_grad_grad_part_length: ThreadTile,
        product_grad_grad_part_stride: ThreadTile,
        product_grad_stride: ThreadTile,
        product_zeros_stride: ThreadTile,
        product_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            checked_index = checked(0, inner, indices, K)
            updates_grad_grad = real(read(UPDATES_GRAD_GRAD, inner))
            product_grad = real(read(PRODUCT_GRAD, inner, checked_index * product_grad_stride))
            product_zeros = real(read(PRODUCT_ZEROS, inner, checked_index * product_zeros_stride))
            updates = T(read(UPDATES, inner))
            product_rest = real(read(PRODUCT_REST, inner, checked_index * product_rest_stride))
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

    return kernel


# the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] ==
#     k), x[k, b])
def scatter_nd_reduce_backward_backward_product_grad_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, PRODUCT_GRAD_GRAD_PART: GridOperand, X_GRAD_GRAD: GridOperand,
        PRODUCT_GRAD: GridOperand, PRODUCT_ZEROS: GridOperand, X: GridOperand, PRODUCT_REST: GridOperand,
        PRODUCT_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        product_grad_grad_part = real(read(PRODUCT_GRAD_GRAD_PART, outer))
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        product_grad = real(read(PRODUCT_GRAD, outer))
        product_zeros = real(read(PRODUCT_ZEROS, outer))
        x = T(read(X, outer))
        product_rest = real(read(PRODUCT_REST, outer))
        part = select(
            product_zeros == real(x == T(0)), product_rest / real(select(x != T(0), x, T(1))), real(0.0),
        )
        product_grad_grad = (
            product_grad_grad_part
            + x_grad_grad
            * select(product_grad != real(0.0), part, select(absolute(part) < real(INF), part, real(0.0)))
        )
        write(PRODUCT_GRAD_GRAD, outer, product_grad_grad)

    return kernel


# the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_highest_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, HIGHEST_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIGHEST_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_highest_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        INDICES: GridOperand,
        HIGHEST_WINNER: GridOperand,
        I: GridOperand,
        UPDATES_GRAD_GRAD: GridOperand,
        HIGHEST_GRAD_GRAD_PART: GridOperand,
        K: ThreadTile,
        highest_grad_grad_part_length: ThreadTile,
        highest_grad_grad_part_stride: ThreadTile,
        highest_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            checked_index = checked(0, inner, indices, K)
            highest_winner = int64(read(HIGHEST_WINNER, inner, checked_index * highest_winner_stride))
            i = int64(read(I, inner))
            updates_grad_grad = real(read(UPDATES_GRAD_GRAD, inner))
            add_to(
                HIGHEST_GRAD_GRAD_PART,
                inner,
                select(highest_winner == i, updates_grad_grad, real(0.0)),
                checked(1, inner, checked_index, highest_grad_grad_part_length)
                * highest_grad_grad_part_stride,
            )

    return kernel


# the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_highest_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGHEST_GRAD_GRAD_PART: GridOperand, HIGHEST_WINNER: GridOperand,
        X_GRAD_GRAD: GridOperand, HIGHEST_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        highest_grad_grad_part = real(read(HIGHEST_GRAD_GRAD_PART, outer))
        highest_winner = int64(read(HIGHEST_WINNER, outer))
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        highest_grad_grad = (
            highest_grad_grad_part + select(highest_winner == int64(-1), x_grad_grad, real(0.0))
        )
        write(HIGHEST_GRAD_GRAD, outer, highest_grad_grad)

    return kernel


# the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_lowest_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, LOWEST_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(LOWEST_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
def scatter_nd_reduce_backward_backward_lowest_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        INDICES: GridOperand,
        LOWEST_WINNER: GridOperand,
        I: GridOperand,
        UPDATES_GRAD_GRAD: GridOperand,
        LOWEST_GRAD_GRAD_PART: GridOperand,
        K: ThreadTile,
        lowest_grad_grad_part_length: ThreadTile,
        lowest_grad_grad_part_stride: ThreadTile,
        lowest_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            checked_index = checked(0, inner, indices, K)
            lowest_winner = int64(read(LOWEST_WINNER, inner, checked_index * lowest_winner_stride))
            i = int64(read(I, inner))
            updates_grad_grad = real(read(UPDATES_GRAD_GRAD, inner))
            add_to(
                LOWEST_GRAD_GRAD_PART,
                inner,
                select(lowest_winner == i, updates_grad_grad, real(0.0)),
                checked(1, inner, checked_index, lowest_grad_grad_part_length) * lowest_grad_grad_part_stride,
            )

    return kernel


# the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k),
#     x[k, b])
# the gradient through the gradient through average[k, b] = div(total[k, b], count[k]) if is_real else
#     total[k, b] // count[k]
# the gradient of x
def scatter_nd_reduce_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [is_real] = variant.flags

    def kernel(
        nest: GridNest, LOWEST_GRAD_GRAD_PART: GridOperand, LOWEST_WINNER: GridOperand,
        X_GRAD_GRAD: GridOperand, AVERAGE_GRAD: GridOperand, TOTAL_GRAD_GRAD: GridOperand, COUNT: GridOperand,
        PRODUCT_GRAD: GridOperand, PRODUCT_ZEROS: GridOperand, X: GridOperand, PRODUCT_REST: GridOperand,
        PRODUCT_REST_GRAD: GridOperand, PRODUCT_REST_ZEROS: GridOperand, PRODUCT_REST_REST: GridOperand,
        LOWEST_GRAD_GRAD: GridOperand, AVERAGE_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        lowest_grad_grad_part = real(read(LOWEST_GRAD_GRAD_PART, outer))
        lowest_winner = int64(read(LOWEST_WINNER, outer))
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        lowest_grad_grad = lowest_grad_grad_part + select(lowest_winner == int64(-1), x_grad_grad, real(0.0))
        average_grad = real(read(AVERAGE_GRAD, outer))
        total_grad_grad = real(read(TOTAL_GRAD_GRAD, outer))
        count = int64(read(COUNT, outer))
        average_grad_grad = select(
            average_grad != real(0.0), total_grad_grad / real(count) if is_real else real(0.0), real(0.0),
        )
        product_grad = real(read(PRODUCT_GRAD, outer))
        part = product_grad != real(0.0)
        part_2 = x_grad_grad * product_grad
        product_zeros = real(read(PRODUCT_ZEROS, outer))
        x = T(read(X, outer))
        part_3 = product_zeros == real(x == T(0))
        product_rest = real(read(PRODUCT_REST, outer))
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
        product_rest_grad = real(read(PRODUCT_REST_GRAD, outer))
        product_rest_zeros = real(read(PRODUCT_REST_ZEROS, outer))
        product_rest_rest = real(read(PRODUCT_REST_REST, outer))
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

    return kernel


# the gradient of updates
def scatter_nd_reduce_backward_backward_updates_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        INDICES: GridOperand,
        PRODUCT_GRAD: GridOperand,
        UPDATES_GRAD_GRAD: GridOperand,
        PRODUCT_ZEROS: GridOperand,
        UPDATES: GridOperand,
        PRODUCT_REST: GridOperand,
        PRODUCT_REST_GRAD: GridOperand,
        PRODUCT_REST_ZEROS: GridOperand,
        PRODUCT_REST_REST: GridOperand,
        UPDATES_GRAD: GridOperand,
        K: ThreadTile,
        product_grad_stride: ThreadTile,
        product_zeros_stride: ThreadTile,
        product_rest_stride: ThreadTile,
        product_rest_grad_stride: ThreadTile,
        product_rest_zeros_stride: ThreadTile,
        product_rest_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        checked_index = checked(0, outer, indices, K)
        product_grad = real(read(PRODUCT_GRAD, outer, checked_index * product_grad_stride))
        part = product_grad != real(0.0)
        updates_grad_grad = real(read(UPDATES_GRAD_GRAD, outer))
        part_2 = updates_grad_grad * product_grad
        product_zeros = real(read(PRODUCT_ZEROS, outer, checked_index * product_zeros_stride))
        updates = T(read(UPDATES, outer))
        part_3 = product_zeros == real(updates == T(0))
        product_rest = real(read(PRODUCT_REST, outer, checked_index * product_rest_stride))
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
        product_rest_grad = real(read(PRODUCT_REST_GRAD, outer, checked_index_2 * product_rest_grad_stride))
        product_rest_zeros = real(
            read(PRODUCT_REST_ZEROS, outer, checked_index_2 * product_rest_zeros_stride),
        )
        product_rest_rest = real(read(PRODUCT_REST_REST, outer, checked_index_2 * product_rest_rest_stride))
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

    return kernel


# the gradient of y_grad
def scatter_nd_reduce_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_add, reduction_is_min, reduction_is_max, reduction_is_mul] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD_GRAD: GridOperand, PRODUCT_GRAD_GRAD: GridOperand,
        HIGHEST_GRAD_GRAD: GridOperand, LOWEST_GRAD_GRAD: GridOperand, AVERAGE_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad_grad = real(read(TOTAL_GRAD_GRAD, outer))
        product_grad_grad = real(read(PRODUCT_GRAD_GRAD, outer))
        highest_grad_grad = real(read(HIGHEST_GRAD_GRAD, outer))
        lowest_grad_grad = real(read(LOWEST_GRAD_GRAD, outer))
        average_grad_grad = real(read(AVERAGE_GRAD_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            (
                real(0.0)
                if reduction_is_mul
                else real(0.0)
                if reduction_is_max
                else real(0.0) if reduction_is_min else total_grad_grad if reduction_is_add else real(0.0)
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
                else real(0.0) if reduction_is_max else lowest_grad_grad if reduction_is_min else real(0.0),
                real(0.0),
            )
            + select(
                average_grad_grad != real(0.0),
                real(0.0)
                if reduction_is_mul
                else real(0.0)
                if reduction_is_max
                else real(0.0) if reduction_is_min else real(0.0) if reduction_is_add else average_grad_grad,
                real(0.0),
            ),
        )

    return kernel
