# Generated from indexing/scatter_nd_reduce.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdReduce."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, div, floor_divide, int64
from opwright_runtime._cuda.emit.operands import (
    add_to, checked, lower_to, multiply_into, raise_to, read, write,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_total_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, TOTAL: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(TOTAL, outer, x)

    return kernel


# total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_total_nest(variant: GridVariant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, TOTAL: GridOperand,
        total_length: ThreadTile, total_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            add_to(TOTAL, inner, T_widest(updates), checked(0, inner, indices, total_length) * total_stride)

    return kernel


# product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_product_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, PRODUCT: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(PRODUCT, outer, x)

    return kernel


# product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_product_nest(variant: GridVariant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, PRODUCT: GridOperand,
        product_length: ThreadTile, product_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            multiply_into(
                PRODUCT,
                inner,
                T_widest(updates),
                checked(0, inner, indices, product_length) * product_stride,
            )

    return kernel


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_highest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, HIGHEST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(HIGHEST, outer, x)

    return kernel


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_highest_nest(variant: GridVariant) -> Any:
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
def scatter_nd_reduce_lowest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, LOWEST: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(LOWEST, outer, x)

    return kernel


# lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_lowest_nest(variant: GridVariant) -> Any:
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
def scatter_nd_reduce_count_sum_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, COUNT_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        write(COUNT_SUM, outer, uint8(0))

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_count_sum_nest(variant: GridVariant) -> Any:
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
def scatter_nd_reduce_count_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, COUNT_SUM: GridOperand, COUNT: GridOperand) -> None:
        outer = outer_place(nest)
        count_sum = int64(read(COUNT_SUM, outer))
        count = int64(1) + count_sum
        write(COUNT, outer, count)

    return kernel


# average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
# y[k, b] = (product[k, b] if reduction == "mul" else highest[k, b] if reduction == "max" else lowest[k, b] if
#     reduction == "min" else total[k, b] if reduction == "add" else average[k, b])
def scatter_nd_reduce_y_nest(variant: GridVariant) -> Any:
    [real, T_widest, T_int64_widest, T] = map(converter, variant.types)
    [is_real, reduction_is_add, reduction_is_min, reduction_is_max, reduction_is_mul] = variant.flags

    def kernel(
        nest: GridNest, TOTAL: GridOperand, COUNT: GridOperand, PRODUCT_2: GridOperand, HIGHEST: GridOperand,
        LOWEST: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total = T_widest(read(TOTAL, outer))
        total_as_T_int64_widest = T_int64_widest(total)
        count = int64(read(COUNT, outer))
        count_as_T_int64_widest = T_int64_widest(count)
        average = (
            div(total_as_T_int64_widest, count_as_T_int64_widest)
            if is_real
            else floor_divide(total_as_T_int64_widest, count_as_T_int64_widest)
        )
        product_2 = T_widest(read(PRODUCT_2, outer))
        highest = T(read(HIGHEST, outer))
        lowest = T(read(LOWEST, outer))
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

    return kernel
