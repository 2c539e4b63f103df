# Generated from indexing/scatter_elements.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterElements."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, div, floor_divide, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, lower_to, multiply_into, open_nest, operands, outer_steps,
    raise_to, read, scalar, status, write,
)


# at[a, i, b] = inside(wrap(indices[a, i, b], K), K)
def scatter_elements_at_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, AT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            at = checked(0, outer, select((indices < int64(0)) & (indices >= -K), indices + K, indices), K)
            write(AT, outer, at)
        return status()

    return kernel


# replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_elements_replaced_start_nest.
def scatter_elements_replaced_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, REPLACED] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(REPLACED, outer, x)
        return status()

    return kernel


# replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_replaced_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, REPLACED] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        replaced_length = scalar(0, int64)
        replaced_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                write(REPLACED, inner, updates, checked(0, inner, at, replaced_length) * replaced_stride)
        return status()

    return kernel


# total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_elements_total_start_nest.
def scatter_elements_total_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, TOTAL] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(TOTAL, outer, x)
        return status()

    return kernel


# total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, TOTAL] = operands(variant)
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        total_length = scalar(0, int64)
        total_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                add_to(TOTAL, inner, T_widest(updates), checked(0, inner, at, total_length) * total_stride)
        return status()

    return kernel


# count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
def scatter_elements_count_sum_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT_SUM] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(COUNT_SUM, outer, uint8(0))
        return status()

    return kernel


# count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
def scatter_elements_count_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, COUNT_SUM] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        count_sum_length = scalar(0, int64)
        count_sum_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                add_to(COUNT_SUM, inner, int64(1), checked(0, inner, at, count_sum_length) * count_sum_stride)
        return status()

    return kernel


# count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
# average[a, k, b] = div(total[a, k, b], count[a, k, b]) if is_real else total[a, k, b] // count[a, k, b]
def scatter_elements_average_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT_SUM, TOTAL, AVERAGE] = operands(variant)
    [real, T_widest, T_int64_widest] = map(converter, variant.types)
    [is_real] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            count_sum = read(COUNT_SUM, outer, int64)
            count = int64(1) + count_sum
            total = read(TOTAL, outer, T_widest)
            total_as_T_int64_widest = T_int64_widest(total)
            count_as_T_int64_widest = T_int64_widest(count)
            average = (
                div(total_as_T_int64_widest, count_as_T_int64_widest)
                if is_real
                else floor_divide(total_as_T_int64_widest, count_as_T_int64_widest)
            )
            write(AVERAGE, outer, average)
        return status()

    return kernel


# product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_elements_product_start_nest.
def scatter_elements_product_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, PRODUCT] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            write(PRODUCT, outer, x)
        return status()

    return kernel


# product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_product_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, PRODUCT] = operands(variant)
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_length = scalar(0, int64)
        product_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                multiply_into(
                    PRODUCT, inner, T_widest(updates), checked(0, inner, at, product_length) * product_stride,
                )
        return status()

    return kernel


# highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_elements_highest_start_nest.
def scatter_elements_highest_start_nest(variant: Variant) -> Any:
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


# highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_highest_nest(variant: Variant) -> Any:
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


# lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_elements_lowest_start_nest.
def scatter_elements_lowest_start_nest(variant: Variant) -> Any:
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


# lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_lowest_nest(variant: Variant) -> Any:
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


# y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add" else
#     product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == "max" else lowest[a, k, b]
#     if reduction == "min" else average[a, k, b])
def scatter_elements_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [REPLACED, TOTAL, PRODUCT_2, HIGHEST, LOWEST, AVERAGE, Y] = operands(variant)
    [real, T, T_int64_widest, T_widest] = map(converter, variant.types)
    [
        reduction_is_min, reduction_is_max, reduction_is_mul, reduction_is_add, reduction_is_none,
    ] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            replaced = read(REPLACED, outer, T)
            total = read(TOTAL, outer, T_widest)
            product_2 = read(PRODUCT_2, outer, T_widest)
            highest = read(HIGHEST, outer, T)
            lowest = read(LOWEST, outer, T)
            average = read(AVERAGE, outer, T_int64_widest)
            write(
                Y,
                outer,
                T_int64_widest(replaced)
                if reduction_is_none
                else T_int64_widest(total)
                if reduction_is_add
                else T_int64_widest(product_2)
                if reduction_is_mul
                else T_int64_widest(highest)
                if reduction_is_max
                else T_int64_widest(lowest) if reduction_is_min else average,
            )
        return status()

    return kernel
