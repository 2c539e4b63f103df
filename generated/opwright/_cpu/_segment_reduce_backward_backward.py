# Generated from reduction/segment_reduce.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SegmentReduceBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, fetch_looked_up, inner_steps, lower_to, multiply_into, open_nest, operands,
    outer_steps, raise_to, read, scalar, status, write,
)


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_backward_backward_highest_start_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_highest_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_lowest_start_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_lowest_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_lowest_winner_start_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_lowest_winner_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_highest_winner_start_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_highest_winner_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_product_grad_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_product_zeros_start_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_product_zeros_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_product_rest_start_nest(variant: Variant) -> Any:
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
def segment_reduce_backward_backward_product_rest_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_total_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(TOTAL_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_total_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X_GRAD_GRAD, TOTAL_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        total_grad_grad_part_length = scalar(1, int64)
        total_grad_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                add_to(
                    TOTAL_GRAD_GRAD_PART,
                    inner,
                    select(part_2, x_grad_grad, real(0.0)),
                    checked(1, inner, checked(0, inner, ids, S, part_2), total_grad_grad_part_length)
                    * total_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_REST_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PRODUCT_REST_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        IDS, PRODUCT_GRAD, X_GRAD_GRAD, PRODUCT_ZEROS, X, PRODUCT_REST, PRODUCT_REST_GRAD_PART,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_rest_grad_part_length = scalar(1, int64)
        product_rest_grad_part_stride = scalar(2, int64)
        product_grad_stride = scalar(3, int64)
        product_zeros_stride = scalar(4, int64)
        product_rest_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                checked_index = checked(0, inner, ids, S, part_2)
                product_grad = read(PRODUCT_GRAD, inner, real, checked_index * product_grad_stride)
                part_3 = product_grad != real(0.0)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_4 = x_grad_grad * product_grad
                product_zeros = read(PRODUCT_ZEROS, inner, real, checked_index * product_zeros_stride)
                x = read(X, inner, T)
                part_5 = product_zeros == real(x == T(0))
                product_rest = read(PRODUCT_REST, inner, real, checked_index * product_rest_stride)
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
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_zeros_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_REST_ZEROS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(
                PRODUCT_REST_ZEROS, outer, real(select(int64(1) != int64(0), int64(1), int64(1)) == int64(0)),
            )
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_zeros_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, PRODUCT_REST_ZEROS] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_rest_zeros_length = scalar(1, int64)
        product_rest_zeros_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                add_to(
                    PRODUCT_REST_ZEROS,
                    inner,
                    real(select(x != T(0), x, T(1)) == T(0)),
                    checked(0, inner, ids, product_rest_zeros_length, part_2) * product_rest_zeros_stride,
                    part_2,
                )
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_rest_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_REST_REST] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            part = int64(1) != int64(0)
            write(
                PRODUCT_REST_REST,
                outer,
                select(
                    select(part, int64(1), int64(1)) != int64(0), select(part, uint8(1), uint8(1)), uint8(1),
                ),
            )
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_rest_rest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, PRODUCT_REST_REST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_rest_rest_length = scalar(1, int64)
        product_rest_rest_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                part_3 = select(x != T(0), x, T(1))
                multiply_into(
                    PRODUCT_REST_REST,
                    inner,
                    real(select(part_3 != T(0), part_3, T(1))),
                    checked(0, inner, ids, product_rest_rest_length, part_2) * product_rest_rest_stride,
                    part_2,
                )
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PRODUCT_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_product_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        IDS, X_GRAD_GRAD, PRODUCT_GRAD, PRODUCT_ZEROS, X, PRODUCT_REST, PRODUCT_GRAD_GRAD_PART,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_grad_grad_part_length = scalar(1, int64)
        product_grad_grad_part_stride = scalar(2, int64)
        product_grad_stride = scalar(3, int64)
        product_zeros_stride = scalar(4, int64)
        product_rest_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                checked_index = checked(0, inner, ids, S, part_2)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                product_grad = read(PRODUCT_GRAD, inner, real, checked_index * product_grad_stride)
                product_zeros = read(PRODUCT_ZEROS, inner, real, checked_index * product_zeros_stride)
                x = read(X, inner, T)
                product_rest = read(PRODUCT_REST, inner, real, checked_index * product_rest_stride)
                part_3 = select(
                    product_zeros == real(x == T(0)),
                    product_rest / real(select(x != T(0), x, T(1))),
                    real(0.0),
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
        return status()

    return kernel


# the gradient through the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_highest_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGHEST_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(HIGHEST_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i]
#     >= 0)
def segment_reduce_backward_backward_highest_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, HIGHEST_WINNER, I, X_GRAD_GRAD, HIGHEST_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        highest_grad_grad_part_length = scalar(1, int64)
        highest_grad_grad_part_stride = scalar(2, int64)
        highest_winner_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                checked_index = checked(0, inner, ids, S, part_2)
                highest_winner = read(HIGHEST_WINNER, inner, int64, checked_index * highest_winner_stride)
                i = read(I, inner, int64)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                add_to(
                    HIGHEST_GRAD_GRAD_PART,
                    inner,
                    select(part_2, select(highest_winner == i, x_grad_grad, real(0.0)), real(0.0)),
                    checked(1, inner, checked_index, highest_grad_grad_part_length)
                    * highest_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_lowest_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOWEST_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(LOWEST_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >=
#     0)
def segment_reduce_backward_backward_lowest_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, LOWEST_WINNER, I, X_GRAD_GRAD, LOWEST_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        lowest_grad_grad_part_length = scalar(1, int64)
        lowest_grad_grad_part_stride = scalar(2, int64)
        lowest_winner_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                checked_index = checked(0, inner, ids, S, part_2)
                lowest_winner = read(LOWEST_WINNER, inner, int64, checked_index * lowest_winner_stride)
                i = read(I, inner, int64)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                add_to(
                    LOWEST_GRAD_GRAD_PART,
                    inner,
                    select(part_2, select(lowest_winner == i, x_grad_grad, real(0.0)), real(0.0)),
                    checked(1, inner, checked_index, lowest_grad_grad_part_length)
                    * lowest_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of x
def segment_reduce_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        IDS, PRODUCT_GRAD, X_GRAD_GRAD, PRODUCT_ZEROS, X, PRODUCT_REST, PRODUCT_REST_GRAD_PART,
        PRODUCT_REST_ZEROS, PRODUCT_REST_REST, X_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_grad_stride = scalar(1, int64)
        product_zeros_stride = scalar(2, int64)
        product_rest_stride = scalar(3, int64)
        product_rest_grad_part_stride = scalar(4, int64)
        product_rest_zeros_stride = scalar(5, int64)
        product_rest_rest_stride = scalar(6, int64)
        for outer in outer_steps(lo, hi):
            ids = read(IDS, outer, int64)
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            checked_index = checked(0, outer, ids, S, part_2)
            product_grad = read(PRODUCT_GRAD, outer, real, checked_index * product_grad_stride)
            part_3 = product_grad != real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            part_4 = x_grad_grad * product_grad
            product_zeros = read(PRODUCT_ZEROS, outer, real, checked_index * product_zeros_stride)
            x = read(X, outer, T)
            part_5 = product_zeros == real(x == T(0))
            product_rest = read(PRODUCT_REST, outer, real, checked_index * product_rest_stride)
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
            product_rest_grad_part = read(
                PRODUCT_REST_GRAD_PART, outer, real, checked_index_2 * product_rest_grad_part_stride,
            )
            product_rest_zeros = read(
                PRODUCT_REST_ZEROS, outer, real, checked_index_2 * product_rest_zeros_stride,
            )
            product_rest_rest = read(
                PRODUCT_REST_REST, outer, real, checked_index_2 * product_rest_rest_stride,
            )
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
                        select(
                            part_5, select(part_6, -(part_9 * part_8 / part_7_as_real), real(0.0)), real(0.0),
                        ),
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
        return status()

    return kernel


# the gradient of y_grad
def segment_reduce_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        TOTAL_GRAD_GRAD_PART, PRODUCT_GRAD_GRAD_PART, HIGHEST_GRAD_GRAD_PART, LOWEST_GRAD_GRAD_PART,
        Y_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_sum, reduction_is_prod, reduction_is_max] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total_grad_grad_part = read(TOTAL_GRAD_GRAD_PART, outer, real)
            product_grad_grad_part = read(PRODUCT_GRAD_GRAD_PART, outer, real)
            highest_grad_grad_part = read(HIGHEST_GRAD_GRAD_PART, outer, real)
            lowest_grad_grad_part = read(LOWEST_GRAD_GRAD_PART, outer, real)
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
                    real(0.0)
                    if reduction_is_sum
                    else product_grad_grad_part if reduction_is_prod else real(0.0),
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
        return status()

    return kernel
