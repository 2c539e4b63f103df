# Generated from indexing/scatter_nd_reduce.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdReduce."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, div, floor_divide, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, lower_to, multiply_into, open_nest, operands, outer_steps,
    raise_to, read, scalar, status, write,
)


# total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_nd_reduce_total_start_nest.
def scatter_nd_reduce_total_start_nest(variant: Variant) -> Any:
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


# total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, TOTAL] = operands(variant)
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        total_length = scalar(0, int64)
        total_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                add_to(
                    TOTAL, inner, T_widest(updates), checked(0, inner, indices, total_length) * total_stride,
                )
        return status()

    return kernel


# product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_nd_reduce_product_start_nest.
def scatter_nd_reduce_product_start_nest(variant: Variant) -> Any:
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


# product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_product_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES, PRODUCT] = operands(variant)
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_length = scalar(0, int64)
        product_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates = read(UPDATES, inner, T)
                multiply_into(
                    PRODUCT,
                    inner,
                    T_widest(updates),
                    checked(0, inner, indices, product_length) * product_stride,
                )
        return status()

    return kernel


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_nd_reduce_highest_start_nest.
def scatter_nd_reduce_highest_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_highest_nest(variant: Variant) -> Any:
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
#     scatter_nd_reduce_lowest_start_nest.
def scatter_nd_reduce_lowest_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_lowest_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_count_sum_start_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_count_sum_nest(variant: Variant) -> Any:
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
def scatter_nd_reduce_count_nest(variant: Variant) -> Any:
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


# average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
# y[k, b] = (product[k, b] if reduction == "mul" else highest[k, b] if reduction == "max" else lowest[k, b] if
#     reduction == "min" else total[k, b] if reduction == "add" else average[k, b])
def scatter_nd_reduce_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL, COUNT, PRODUCT_2, HIGHEST, LOWEST, Y] = operands(variant)
    [real, T_widest, T_int64_widest, T] = map(converter, variant.types)
    [is_real, reduction_is_add, reduction_is_min, reduction_is_max, reduction_is_mul] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, T_widest)
            total_as_T_int64_widest = T_int64_widest(total)
            count = read(COUNT, outer, int64)
            count_as_T_int64_widest = T_int64_widest(count)
            average = (
                div(total_as_T_int64_widest, count_as_T_int64_widest)
                if is_real
                else floor_divide(total_as_T_int64_widest, count_as_T_int64_widest)
            )
            product_2 = read(PRODUCT_2, outer, T_widest)
            highest = read(HIGHEST, outer, T)
            lowest = read(LOWEST, outer, T)
            write(
                Y,
                outer,
                T_int64_widest(product_2)
                if reduction_is_mul
                else T_int64_widest(highest)
                if reduction_is_max
                else T_int64_widest(lowest)
                if reduction_is_min
                else total_as_T_int64_widest if reduction_is_add else average,
            )
        return status()

    return kernel
