# Generated from indexing/scatter_slices.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterSlicesBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, fetch_looked_up, inner_steps, lower_to, multiply_into, open_nest, operands,
    outer_steps, raise_to, read, scalar, status, write,
)


# at[i] = inside(wrap(indices[i], K) if wraps else indices[i], K)
def scatter_slices_backward_at_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, AT] = operands(variant)
    [real] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            at = checked(
                0,
                outer,
                select((indices < int64(0)) & (indices >= -K), indices + K, indices) if wraps else indices,
                K,
            )
            write(AT, outer, at)
        return status()

    return kernel


# highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_slices_backward_highest_start_nest.
def scatter_slices_backward_highest_start_nest(variant: Variant) -> Any:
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


# highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_highest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, HIGHEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        highest_length = scalar(0, int64)
        highest_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                raise_to(HIGHEST, inner, updates, checked(0, inner, at, highest_length) * highest_stride)
        return status()

    return kernel


# lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_slices_backward_lowest_start_nest.
def scatter_slices_backward_lowest_start_nest(variant: Variant) -> Any:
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


# lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_lowest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, LOWEST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lowest_length = scalar(0, int64)
        lowest_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                lower_to(LOWEST, inner, updates, checked(0, inner, at, lowest_length) * lowest_stride)
        return status()

    return kernel


# the gradient through lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_lowest_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, LOWEST_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_max, reduction_is_mul, reduction_is_add, reduction_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            lowest_grad = (
                real(0.0)
                if reduction_is_none
                else real(0.0)
                if reduction_is_add
                else real(0.0) if reduction_is_mul else real(0.0) if reduction_is_max else y_grad
            )
            write(LOWEST_GRAD, outer, lowest_grad)
        return status()

    return kernel


# the gradient through lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_lowest_winner_start_nest(variant: Variant) -> Any:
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


# the gradient through lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_lowest_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, LOWEST, I, LOWEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lowest_winner_length = scalar(0, int64)
        lowest_winner_stride = scalar(1, int64)
        K = scalar(2, int64)
        lowest_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                fetch_looked_up(LOWEST, AT, lowest_stride)
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                lowest = read(LOWEST, inner, T, checked(1, inner, at, K) * lowest_stride)
                i = read(I, inner, int64)
                lower_to(
                    LOWEST_WINNER,
                    inner,
                    select(updates == lowest, i, int64(1099511627776)),
                    checked(0, inner, at, lowest_winner_length) * lowest_winner_stride,
                )
        return status()

    return kernel


# the gradient through highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_highest_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, HIGHEST_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_max, reduction_is_mul, reduction_is_add, reduction_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            highest_grad = (
                real(0.0)
                if reduction_is_none
                else real(0.0)
                if reduction_is_add
                else real(0.0) if reduction_is_mul else y_grad if reduction_is_max else real(0.0)
            )
            write(HIGHEST_GRAD, outer, highest_grad)
        return status()

    return kernel


# the gradient through highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_highest_winner_start_nest(variant: Variant) -> Any:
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


# the gradient through highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_highest_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, HIGHEST, I, HIGHEST_WINNER] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        highest_winner_length = scalar(0, int64)
        highest_winner_stride = scalar(1, int64)
        K = scalar(2, int64)
        highest_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                fetch_looked_up(HIGHEST, AT, highest_stride)
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                highest = read(HIGHEST, inner, T, checked(1, inner, at, K) * highest_stride)
                i = read(I, inner, int64)
                lower_to(
                    HIGHEST_WINNER,
                    inner,
                    select(updates == highest, i, int64(1099511627776)),
                    checked(0, inner, at, highest_winner_length) * highest_winner_stride,
                )
        return status()

    return kernel


# the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_product_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, PRODUCT_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_mul, reduction_is_add, reduction_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            product_grad = (
                real(0.0)
                if reduction_is_none
                else real(0.0) if reduction_is_add else y_grad if reduction_is_mul else real(0.0)
            )
            write(PRODUCT_GRAD, outer, product_grad)
        return status()

    return kernel


# the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_product_zeros_start_nest(variant: Variant) -> Any:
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


# the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_product_zeros_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, PRODUCT_ZEROS] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_zeros_length = scalar(0, int64)
        product_zeros_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                add_to(
                    PRODUCT_ZEROS,
                    inner,
                    real(updates == T(0)),
                    checked(0, inner, at, product_zeros_length) * product_zeros_stride,
                )
        return status()

    return kernel


# the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_product_rest_start_nest(variant: Variant) -> Any:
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


# the gradient through product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_product_rest_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, PRODUCT_REST] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_rest_length = scalar(0, int64)
        product_rest_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                multiply_into(
                    PRODUCT_REST,
                    inner,
                    real(select(updates != T(0), updates, T(1))),
                    checked(0, inner, at, product_rest_length) * product_rest_stride,
                )
        return status()

    return kernel


# the gradient through total[a, k, b] = sum((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# the gradient through replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_replaced_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, TOTAL_GRAD, REPLACED_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [reduction_is_add, reduction_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            total_grad = real(0.0) if reduction_is_none else y_grad if reduction_is_add else real(0.0)
            replaced_grad = y_grad if reduction_is_none else real(0.0)
            write(TOTAL_GRAD, outer, total_grad)
            write(REPLACED_GRAD, outer, replaced_grad)
        return status()

    return kernel


# the gradient through replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_replaced_winner_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [REPLACED_WINNER] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(REPLACED_WINNER, outer, int64(-1))
        return status()

    return kernel


# the gradient through replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_backward_replaced_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, I, REPLACED_WINNER] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        replaced_winner_length = scalar(0, int64)
        replaced_winner_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                i = read(I, inner, int64)
                write(
                    REPLACED_WINNER,
                    inner,
                    i,
                    checked(0, inner, at, replaced_winner_length) * replaced_winner_stride,
                )
        return status()

    return kernel


# the gradient of x
def scatter_slices_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        LOWEST_WINNER, LOWEST_GRAD, HIGHEST_WINNER, HIGHEST_GRAD, PRODUCT_GRAD, PRODUCT_ZEROS, X,
        PRODUCT_REST, TOTAL_GRAD, REPLACED_WINNER, REPLACED_GRAD, X_GRAD,
    ] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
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
            total_grad = read(TOTAL_GRAD, outer, real)
            replaced_winner = read(REPLACED_WINNER, outer, int64)
            replaced_grad = read(REPLACED_GRAD, outer, real)
            write(
                X_GRAD,
                outer,
                select(lowest_winner == int64(-1), lowest_grad, real(0.0))
                + select(highest_winner == int64(-1), highest_grad, real(0.0))
                + product_grad
                * select(product_grad != real(0.0), part, select(absolute(part) < real(INF), part, real(0.0)))
                + total_grad
                + select(replaced_winner == int64(-1), replaced_grad, real(0.0)),
            )
        return status()

    return kernel


# the gradient of updates
def scatter_slices_backward_updates_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        AT, LOWEST_WINNER, I, LOWEST_GRAD, HIGHEST_WINNER, HIGHEST_GRAD, PRODUCT_GRAD, PRODUCT_ZEROS, UPDATES,
        PRODUCT_REST, TOTAL_GRAD, REPLACED_WINNER, REPLACED_GRAD, UPDATES_GRAD,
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
        replaced_winner_stride = scalar(9, int64)
        replaced_grad_stride = scalar(10, int64)
        for outer in outer_steps(lo, hi):
            at = read(AT, outer, int64)
            checked_index = checked(0, outer, at, K)
            lowest_winner = read(LOWEST_WINNER, outer, int64, checked_index * lowest_winner_stride)
            i = read(I, outer, int64)
            lowest_grad = read(LOWEST_GRAD, outer, real, checked_index * lowest_grad_stride)
            checked_index_2 = checked(1, outer, at, K)
            highest_winner = read(HIGHEST_WINNER, outer, int64, checked_index_2 * highest_winner_stride)
            highest_grad = read(HIGHEST_GRAD, outer, real, checked_index_2 * highest_grad_stride)
            checked_index_3 = checked(2, outer, at, K)
            product_grad = read(PRODUCT_GRAD, outer, real, checked_index_3 * product_grad_stride)
            product_zeros = read(PRODUCT_ZEROS, outer, real, checked_index_3 * product_zeros_stride)
            updates = read(UPDATES, outer, T)
            product_rest = read(PRODUCT_REST, outer, real, checked_index_3 * product_rest_stride)
            part = select(
                product_zeros == real(updates == T(0)),
                product_rest / real(select(updates != T(0), updates, T(1))),
                real(0.0),
            )
            total_grad = read(TOTAL_GRAD, outer, real, checked(3, outer, at, K) * total_grad_stride)
            checked_index_4 = checked(4, outer, at, K)
            replaced_winner = read(REPLACED_WINNER, outer, int64, checked_index_4 * replaced_winner_stride)
            replaced_grad = read(REPLACED_GRAD, outer, real, checked_index_4 * replaced_grad_stride)
            write(
                UPDATES_GRAD,
                outer,
                select(lowest_winner == i, lowest_grad, real(0.0))
                + select(highest_winner == i, highest_grad, real(0.0))
                + product_grad
                * select(product_grad != real(0.0), part, select(absolute(part) < real(INF), part, real(0.0)))
                + total_grad
                + select(replaced_winner == i, replaced_grad, real(0.0)),
            )
        return status()

    return kernel
