# Generated from indexing/scatter_elements.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterElements."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, div, floor_divide, int64, select
from opwright_runtime._cuda.emit.operands import (
    add_to, checked, lower_to, multiply_into, raise_to, read, write,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# at[a, i, b] = inside(wrap(indices[a, i, b], K), K)
def scatter_elements_at_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, INDICES: GridOperand, AT: GridOperand, K: ThreadTile) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        at = checked(0, outer, select((indices < int64(0)) & (indices >= -K), indices + K, indices), K)
        write(AT, outer, at)

    return kernel


# replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_replaced_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, REPLACED: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(REPLACED, outer, x)

    return kernel


# replaced[a, k, b] = last((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_replaced_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, UPDATES: GridOperand, REPLACED: GridOperand,
        replaced_length: ThreadTile, replaced_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at = int64(read(AT, inner))
            updates = T(read(UPDATES, inner))
            write(REPLACED, inner, updates, checked(0, inner, at, replaced_length) * replaced_stride)

    return kernel


# total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_total_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOTAL: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(TOTAL, outer, x)

    return kernel


# total[a, k, b] = sum((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_total_nest(variant: GridVariant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, UPDATES: GridOperand, TOTAL: GridOperand, total_length: ThreadTile,
        total_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at = int64(read(AT, inner))
            updates = T(read(UPDATES, inner))
            add_to(TOTAL, inner, T_widest(updates), checked(0, inner, at, total_length) * total_stride)

    return kernel


# count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
def scatter_elements_count_sum_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, COUNT_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        write(COUNT_SUM, outer, uint8(0))

    return kernel


# count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
def scatter_elements_count_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, COUNT_SUM: GridOperand, count_sum_length: ThreadTile,
        count_sum_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at = int64(read(AT, inner))
            add_to(COUNT_SUM, inner, int64(1), checked(0, inner, at, count_sum_length) * count_sum_stride)

    return kernel


# count[a, k, b] = 1 + sum(1 for i in I if at[a, i, b] == k)
# average[a, k, b] = div(total[a, k, b], count[a, k, b]) if is_real else total[a, k, b] // count[a, k, b]
def scatter_elements_average_nest(variant: GridVariant) -> Any:
    [real, T_widest, T_int64_widest] = map(converter, variant.types)
    [is_real] = variant.flags

    def kernel(nest: GridNest, COUNT_SUM: GridOperand, TOTAL: GridOperand, AVERAGE: GridOperand) -> None:
        outer = outer_place(nest)
        count_sum = int64(read(COUNT_SUM, outer))
        count = int64(1) + count_sum
        total = T_widest(read(TOTAL, outer))
        total_as_T_int64_widest = T_int64_widest(total)
        count_as_T_int64_widest = T_int64_widest(count)
        average = (
            div(total_as_T_int64_widest, count_as_T_int64_widest)
            if is_real
            else floor_divide(total_as_T_int64_widest, count_as_T_int64_widest)
        )
        write(AVERAGE, outer, average)

    return kernel


# product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_product_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, PRODUCT: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(PRODUCT, outer, x)

    return kernel


# product[a, k, b] = prod((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_product_nest(variant: GridVariant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, UPDATES: GridOperand, PRODUCT: GridOperand,
        product_length: ThreadTile, product_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at = int64(read(AT, inner))
            updates = T(read(UPDATES, inner))
            multiply_into(
                PRODUCT, inner, T_widest(updates), checked(0, inner, at, product_length) * product_stride,
            )

    return kernel


# highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_highest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, HIGHEST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(HIGHEST, outer, x)

    return kernel


# highest[a, k, b] = max((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_highest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, UPDATES: GridOperand, HIGHEST: GridOperand,
        highest_length: ThreadTile, highest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at = int64(read(AT, inner))
            updates = T(read(UPDATES, inner))
            raise_to(HIGHEST, inner, updates, checked(0, inner, at, highest_length) * highest_stride)

    return kernel


# lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_lowest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, LOWEST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(LOWEST, outer, x)

    return kernel


# lowest[a, k, b] = min((updates[a, i, b] for i in I if at[a, i, b] == k), x[a, k, b])
def scatter_elements_lowest_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, AT: GridOperand, UPDATES: GridOperand, LOWEST: GridOperand, lowest_length: ThreadTile,
        lowest_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            at = int64(read(AT, inner))
            updates = T(read(UPDATES, inner))
            lower_to(LOWEST, inner, updates, checked(0, inner, at, lowest_length) * lowest_stride)

    return kernel


# y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add" else
#     product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == "max" else lowest[a, k, b]
#     if reduction == "min" else average[a, k, b])
def scatter_elements_y_nest(variant: GridVariant) -> Any:
    [real, T, T_int64_widest, T_widest] = map(converter, variant.types)
    [
        reduction_is_min, reduction_is_max, reduction_is_mul, reduction_is_add, reduction_is_none,
    ] = variant.flags

    def kernel(
        nest: GridNest, REPLACED: GridOperand, TOTAL: GridOperand, PRODUCT_2: GridOperand,
        HIGHEST: GridOperand, LOWEST: GridOperand, AVERAGE: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        replaced = T(read(REPLACED, outer))
        total = T_widest(read(TOTAL, outer))
        product_2 = T_widest(read(PRODUCT_2, outer))
        highest = T(read(HIGHEST, outer))
        lowest = T(read(LOWEST, outer))
        average = T_int64_widest(read(AVERAGE, outer))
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

    return kernel
