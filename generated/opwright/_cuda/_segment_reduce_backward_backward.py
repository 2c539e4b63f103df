# Generated from reduction/segment_reduce.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SegmentReduceBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cuda.emit.operands import (
    add_to, checked, lower_to, multiply_into, raise_to, read, write,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_highest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, HIGHEST: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIGHEST, outer, T(real(-INF)))

    return kernel


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_highest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, HIGHEST: GridOperand, S: ThreadTile,
        highest_length: ThreadTile, highest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            raise_to(
                HIGHEST, inner, x, checked(0, inner, ids, highest_length, part_2) * highest_stride, part_2,
            )

    return kernel


# lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_lowest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, LOWEST: GridOperand) -> None:
        outer = outer_place(nest)
        write(LOWEST, outer, T(real(INF)))

    return kernel


# lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_lowest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, LOWEST: GridOperand, S: ThreadTile,
        lowest_length: ThreadTile, lowest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            lower_to(LOWEST, inner, x, checked(0, inner, ids, lowest_length, part_2) * lowest_stride, part_2)

    return kernel


# the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_lowest_winner_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, LOWEST: GridOperand, LOWEST_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        lowest = T(read(LOWEST, outer))
        write(LOWEST_WINNER, outer, select(T(real(INF)) == lowest, int64(-1), int64(1099511627776)))

    return kernel


# the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_lowest_winner_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, LOWEST: GridOperand, I: GridOperand,
        LOWEST_WINNER: GridOperand, S: ThreadTile, lowest_winner_length: ThreadTile,
        lowest_winner_stride: ThreadTile, lowest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            lowest = T(read(LOWEST, inner, checked(1, inner, ids, S, part_2) * lowest_stride))
            i = int64(read(I, inner))
            lower_to(
                LOWEST_WINNER,
                inner,
                select(x == lowest, i, int64(1099511627776)),
                checked(0, inner, ids, lowest_winner_length, part_2) * lowest_winner_stride,
                part_2,
            )

    return kernel


# the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_highest_winner_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, HIGHEST: GridOperand, HIGHEST_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        highest = T(read(HIGHEST, outer))
        write(HIGHEST_WINNER, outer, select(T(real(-INF)) == highest, int64(-1), int64(1099511627776)))

    return kernel


# the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_highest_winner_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, HIGHEST: GridOperand, I: GridOperand,
        HIGHEST_WINNER: GridOperand, S: ThreadTile, highest_winner_length: ThreadTile,
        highest_winner_stride: ThreadTile, highest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            highest = T(read(HIGHEST, inner, checked(1, inner, ids, S, part_2) * highest_stride))
            i = int64(read(I, inner))
            lower_to(
                HIGHEST_WINNER,
                inner,
                select(x == highest, i, int64(1099511627776)),
                checked(0, inner, ids, highest_winner_length, part_2) * highest_winner_stride,
                part_2,
            )

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_product_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_prod, reduction_is_sum] = variant.flags

    def kernel(nest: GridNest, Y_GRAD: GridOperand, PRODUCT_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        product_grad = real(0.0) if reduction_is_sum else y_grad if reduction_is_prod else real(0.0)
        write(PRODUCT_GRAD, outer, product_grad)

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_product_zeros_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_ZEROS: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT_ZEROS, outer, real(int64(1) == int64(0)))

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_product_zeros_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, PRODUCT_ZEROS: GridOperand, S: ThreadTile,
        product_zeros_length: ThreadTile, product_zeros_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            add_to(
                PRODUCT_ZEROS,
                inner,
                real(x == T(0)),
                checked(0, inner, ids, product_zeros_length, part_2) * product_zeros_stride,
                part_2,
            )

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_product_rest_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_REST: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT_REST, outer, select(int64(1) != int64(0), uint8(1), uint8(1)))

    return kernel


# the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_product_rest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, PRODUCT_REST: GridOperand, S: ThreadTile,
        product_rest_length: ThreadTile, product_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            multiply_into(
                PRODUCT_REST,
                inner,
                real(select(x != T(0), x, T(1))),
                checked(0, inner, ids, product_rest_length, part_2) * product_rest_stride,
                part_2,
            )

    return kernel


# the gradient through the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_total_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TOTAL_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(TOTAL_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_total_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        IDS: GridOperand,
        X_GRAD_GRAD: GridOperand,
        TOTAL_GRAD_GRAD_PART: GridOperand,
        S: ThreadTile,
        total_grad_grad_part_length: ThreadTile,
        total_grad_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                TOTAL_GRAD_GRAD_PART,
                inner,
                select(part_2, x_grad_grad, real(0.0)),
                checked(1, inner, checked(0, inner, ids, S, part_2), total_grad_grad_part_length)
                * total_grad_grad_part_stride,
            )

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_REST_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT_REST_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_grad_part_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        IDS: GridOperand,
        PRODUCT_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand,
        PRODUCT_ZEROS: GridOperand,
        X: GridOperand,
        PRODUCT_REST: GridOperand,
        PRODUCT_REST_GRAD_PART: GridOperand,
        S: ThreadTile,
        product_rest_grad_part_length: ThreadTile,
        product_rest_grad_part_stride: ThreadTile,
        product_grad_stride: ThreadTile,
        product_zeros_stride: ThreadTile,
        product_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            checked_index = checked(0, inner, ids, S, part_2)
            product_grad = real(read(PRODUCT_GRAD, inner, checked_index * product_grad_stride))
            part_3 = product_grad != real(0.0)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_4 = x_grad_grad * product_grad
            product_zeros = real(read(PRODUCT_ZEROS, inner, checked_index * product_zeros_stride))
            x = T(read(X, inner))
            part_5 = product_zeros == real(x == T(0))
            product_rest = real(read(PRODUCT_REST, inner, checked_index * product_rest_stride))
            part_6 = real(select(x != T(0), x, T(1)))
            part_7 = (
                select(part_3, part_4, real(0.0))
                + select(
                    part_3,
                    real(0.0),
                    select(
                        absolute(select(part_5, product_rest / part_6, real(0.0))) < real(INF),
                        part_4,
                        real(0.0),
                    ),
                )
            )
            add_to(
                PRODUCT_REST_GRAD_PART,
                inner,
                select(
                    part_2,
                    select(part_7 != real(0.0), select(part_5, part_7 / part_6, real(0.0)), real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked_index, product_rest_grad_part_length)
                * product_rest_grad_part_stride,
            )

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_zeros_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_REST_ZEROS: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT_REST_ZEROS, outer, real(select(int64(1) != int64(0), int64(1), int64(1)) == int64(0)))

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_zeros_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        IDS: GridOperand,
        X: GridOperand,
        PRODUCT_REST_ZEROS: GridOperand,
        S: ThreadTile,
        product_rest_zeros_length: ThreadTile,
        product_rest_zeros_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            add_to(
                PRODUCT_REST_ZEROS,
                inner,
                real(select(x != T(0), x, T(1)) == T(0)),
                checked(0, inner, ids, product_rest_zeros_length, part_2) * product_rest_zeros_stride,
                part_2,
            )

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_rest_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_REST_REST: GridOperand) -> None:
        outer = outer_place(nest)
        part = int64(1) != int64(0)
        write(
            PRODUCT_REST_REST,
            outer,
            select(select(part, int64(1), int64(1)) != int64(0), select(part, uint8(1), uint8(1)), uint8(1)),
        )

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_rest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, PRODUCT_REST_REST: GridOperand, S: ThreadTile,
        product_rest_rest_length: ThreadTile, product_rest_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            part_3 = select(x != T(0), x, T(1))
            multiply_into(
                PRODUCT_REST_REST,
                inner,
                real(select(part_3 != T(0), part_3, T(1))),
                checked(0, inner, ids, product_rest_rest_length, part_2) * product_rest_rest_stride,
                part_2,
            )

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        IDS: GridOperand,
        X_GRAD_GRAD: GridOperand,
        PRODUCT_GRAD: GridOperand,
        PRODUCT_ZEROS: GridOperand,
        X: GridOperand,
        PRODUCT_REST: GridOperand,
        PRODUCT_GRAD_GRAD_PART: GridOperand,
        S: ThreadTile,
        product_grad_grad_part_length: ThreadTile,
        product_grad_grad_part_stride: ThreadTile,
        product_grad_stride: ThreadTile,
        product_zeros_stride: ThreadTile,
        product_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            checked_index = checked(0, inner, ids, S, part_2)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            product_grad = real(read(PRODUCT_GRAD, inner, checked_index * product_grad_stride))
            product_zeros = real(read(PRODUCT_ZEROS, inner, checked_index * product_zeros_stride))
            x = T(read(X, inner))
            product_rest = real(read(PRODUCT_REST, inner, checked_index * product_rest_stride))
            part_3 = select(
                product_zeros == real(x == T(0)), product_rest / real(select(x != T(0), x, T(1))), real(0.0),
            )
            add_to(
                PRODUCT_GRAD_GRAD_PART,
                inner,
                select(
                    part_2,
                    x_grad_grad
                    * select(
                        product_grad != real(0.0),
                        part_3,
                        select(absolute(part_3) < real(INF), part_3, real(0.0)),
                    ),
                    real(0.0),
                ),
                checked(1, inner, checked_index, product_grad_grad_part_length)
                * product_grad_grad_part_stride,
            )

    return kernel


# the gradient through the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_highest_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, HIGHEST_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIGHEST_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_highest_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        IDS: GridOperand,
        HIGHEST_WINNER: GridOperand,
        I: GridOperand,
        X_GRAD_GRAD: GridOperand,
        HIGHEST_GRAD_GRAD_PART: GridOperand,
        S: ThreadTile,
        highest_grad_grad_part_length: ThreadTile,
        highest_grad_grad_part_stride: ThreadTile,
        highest_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            checked_index = checked(0, inner, ids, S, part_2)
            highest_winner = int64(read(HIGHEST_WINNER, inner, checked_index * highest_winner_stride))
            i = int64(read(I, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                HIGHEST_GRAD_GRAD_PART,
                inner,
                select(part_2, select(highest_winner == i, x_grad_grad, real(0.0)), real(0.0)),
                checked(1, inner, checked_index, highest_grad_grad_part_length)
                * highest_grad_grad_part_stride,
            )

    return kernel


# the gradient through the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_lowest_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, LOWEST_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(LOWEST_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_lowest_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        IDS: GridOperand,
        LOWEST_WINNER: GridOperand,
        I: GridOperand,
        X_GRAD_GRAD: GridOperand,
        LOWEST_GRAD_GRAD_PART: GridOperand,
        S: ThreadTile,
        lowest_grad_grad_part_length: ThreadTile,
        lowest_grad_grad_part_stride: ThreadTile,
        lowest_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            checked_index = checked(0, inner, ids, S, part_2)
            lowest_winner = int64(read(LOWEST_WINNER, inner, checked_index * lowest_winner_stride))
            i = int64(read(I, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                LOWEST_GRAD_GRAD_PART,
                inner,
                select(part_2, select(lowest_winner == i, x_grad_grad, real(0.0)), real(0.0)),
                checked(1, inner, checked_index, lowest_grad_grad_part_length) * lowest_grad_grad_part_stride,
            )

    return kernel


# the gradient of x
def segment_reduce_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        IDS: GridOperand,
        PRODUCT_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand,
        PRODUCT_ZEROS: GridOperand,
        X: GridOperand,
        PRODUCT_REST: GridOperand,
        PRODUCT_REST_GRAD_PART: GridOperand,
        PRODUCT_REST_ZEROS: GridOperand,
        PRODUCT_REST_REST: GridOperand,
        X_GRAD: GridOperand,
        S: ThreadTile,
        product_grad_stride: ThreadTile,
        product_zeros_stride: ThreadTile,
        product_rest_stride: ThreadTile,
        product_rest_grad_part_stride: ThreadTile,
        product_rest_zeros_stride: ThreadTile,
        product_rest_rest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        ids = int64(read(IDS, outer))
        part = ids >= int64(0)
        part_2 = part & (ids < S) & part
        checked_index = checked(0, outer, ids, S, part_2)
        product_grad = real(read(PRODUCT_GRAD, outer, checked_index * product_grad_stride))
        part_3 = product_grad != real(0.0)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        part_4 = x_grad_grad * product_grad
        product_zeros = real(read(PRODUCT_ZEROS, outer, checked_index * product_zeros_stride))
        x = T(read(X, outer))
        part_5 = product_zeros == real(x == T(0))
        product_rest = real(read(PRODUCT_REST, outer, checked_index * product_rest_stride))
        part_6 = x != T(0)
        part_7 = select(part_6, x, T(1))
        part_7_as_real = real(part_7)
        part_8 = product_rest / part_7_as_real
        part_9 = (
            select(part_3, part_4, real(0.0))
            + select(
                part_3,
                real(0.0),
                select(absolute(select(part_5, part_8, real(0.0))) < real(INF), part_4, real(0.0)),
            )
        )
        checked_index_2 = checked(1, outer, ids, S, part_2)
        product_rest_grad_part = real(
            read(PRODUCT_REST_GRAD_PART, outer, checked_index_2 * product_rest_grad_part_stride),
        )
        product_rest_zeros = real(
            read(PRODUCT_REST_ZEROS, outer, checked_index_2 * product_rest_zeros_stride),
        )
        product_rest_rest = real(read(PRODUCT_REST_REST, outer, checked_index_2 * product_rest_rest_stride))
        part_10 = select(
            product_rest_zeros == real(part_7 == T(0)),
            product_rest_rest / real(select(part_7 != T(0), part_7, T(1))),
            real(0.0),
        )
        write(
            X_GRAD,
            outer,
            select(
                part_2,
                select(
                    part_9 != real(0.0),
                    select(part_5, select(part_6, -(part_9 * part_8 / part_7_as_real), real(0.0)), real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_2,
                select(
                    part_6,
                    product_rest_grad_part
                    * select(
                        product_rest_grad_part != real(0.0),
                        part_10,
                        select(absolute(part_10) < real(INF), part_10, real(0.0)),
                    ),
                    real(0.0),
                ),
                real(0.0),
            ),
        )

    return kernel


# the gradient of y_grad
def segment_reduce_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [reduction_is_sum, reduction_is_prod, reduction_is_max] = variant.flags

    def kernel(
        nest: GridNest, TOTAL_GRAD_GRAD_PART: GridOperand, PRODUCT_GRAD_GRAD_PART: GridOperand,
        HIGHEST_GRAD_GRAD_PART: GridOperand, LOWEST_GRAD_GRAD_PART: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total_grad_grad_part = real(read(TOTAL_GRAD_GRAD_PART, outer))
        product_grad_grad_part = real(read(PRODUCT_GRAD_GRAD_PART, outer))
        highest_grad_grad_part = real(read(HIGHEST_GRAD_GRAD_PART, outer))
        lowest_grad_grad_part = real(read(LOWEST_GRAD_GRAD_PART, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            select(
                total_grad_grad_part != real(0.0),
                total_grad_grad_part if reduction_is_sum else real(0.0),
                real(0.0),
            )
            + select(
                product_grad_grad_part != real(0.0),
                real(0.0) if reduction_is_sum else product_grad_grad_part if reduction_is_prod else real(0.0),
                real(0.0),
            )
            + select(
                highest_grad_grad_part != real(0.0),
                real(0.0)
                if reduction_is_sum
                else real(0.0)
                if reduction_is_prod
                else highest_grad_grad_part if reduction_is_max else real(0.0),
                real(0.0),
            )
            + select(
                lowest_grad_grad_part != real(0.0),
                real(0.0)
                if reduction_is_sum
                else real(0.0)
                if reduction_is_prod
                else real(0.0) if reduction_is_max else lowest_grad_grad_part,
                real(0.0),
            ),
        )

    return kernel
