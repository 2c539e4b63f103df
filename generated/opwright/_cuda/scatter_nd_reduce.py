# Generated from indexing/scatter_nd_reduce.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdReduce."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter, div, floor_divide, int64
from opwright_runtime._cuda.emit.operands import (
    add_to,
    checked,
    lower_to,
    multiply_into,
    raise_to,
    read,
    write,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import Tile
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_total_start_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, TOTAL: Operand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(TOTAL, outer, x)

    return kernel


# total[k, b] = sum((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_total_nest(variant: Variant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(nest: Nest, INDICES: Operand, UPDATES: Operand, TOTAL: Operand, total_length: Tile, total_stride: Tile) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            add_to(TOTAL, inner, T_widest(updates), checked(0, inner, indices, total_length) * total_stride)

    return kernel


# product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_product_start_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, PRODUCT: Operand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(PRODUCT, outer, x)

    return kernel


# product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_product_nest(variant: Variant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(nest: Nest, INDICES: Operand, UPDATES: Operand, PRODUCT: Operand, product_length: Tile, product_stride: Tile) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            multiply_into(PRODUCT, inner, T_widest(updates), checked(0, inner, indices, product_length) * product_stride)

    return kernel


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_highest_start_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, HIGHEST: Operand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(HIGHEST, outer, x)

    return kernel


# highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_highest_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, INDICES: Operand, UPDATES: Operand, HIGHEST: Operand, highest_length: Tile, highest_stride: Tile) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            raise_to(HIGHEST, inner, updates, checked(0, inner, indices, highest_length) * highest_stride)

    return kernel


# lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_lowest_start_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, LOWEST: Operand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(LOWEST, outer, x)

    return kernel


# lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_reduce_lowest_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, INDICES: Operand, UPDATES: Operand, LOWEST: Operand, lowest_length: Tile, lowest_stride: Tile) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            lower_to(LOWEST, inner, updates, checked(0, inner, indices, lowest_length) * lowest_stride)

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_count_sum_start_nest(variant: Variant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: Nest, COUNT_SUM: Operand) -> None:
        outer = outer_place(nest)
        write(COUNT_SUM, outer, uint8(0))

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_count_sum_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, INDICES: Operand, COUNT_SUM: Operand, count_sum_length: Tile, count_sum_stride: Tile) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            add_to(COUNT_SUM, inner, int64(1), checked(0, inner, indices, count_sum_length) * count_sum_stride)

    return kernel


# count[k] = 1 + sum(1 for i in I if indices[i] == k)
def scatter_nd_reduce_count_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, COUNT_SUM: Operand, COUNT: Operand) -> None:
        outer = outer_place(nest)
        count_sum = int64(read(COUNT_SUM, outer))
        count = int64(1) + count_sum
        write(COUNT, outer, count)

    return kernel


# average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
# y[k, b] = (total[k, b] if reduction == "add" else product[k, b] if reduction == "mul" else highest[k, b] if reduction == "max" else lowest[k, b] if reduction == "min" else average[k, b])
def scatter_nd_reduce_y_nest(variant: Variant) -> Any:
    [real, T_widest, T_int64_widest, T] = map(converter, variant.types)
    [is_real, reduction_is_min, reduction_is_max, reduction_is_mul, reduction_is_add] = variant.flags

    def kernel(nest: Nest, TOTAL: Operand, COUNT: Operand, PRODUCT_2: Operand, HIGHEST: Operand, LOWEST: Operand, Y: Operand) -> None:
        outer = outer_place(nest)
        total = T_widest(read(TOTAL, outer))
        total_as_T_int64_widest = T_int64_widest(total)
        count = int64(read(COUNT, outer))
        count_as_T_int64_widest = T_int64_widest(count)
        average = div(total_as_T_int64_widest, count_as_T_int64_widest) if is_real else floor_divide(total_as_T_int64_widest, count_as_T_int64_widest)
        product_2 = T_widest(read(PRODUCT_2, outer))
        highest = T(read(HIGHEST, outer))
        lowest = T(read(LOWEST, outer))
        write(Y, outer, total_as_T_int64_widest if reduction_is_add else T_int64_widest(product_2) if reduction_is_mul else T_int64_widest(highest) if reduction_is_max else T_int64_widest(lowest) if reduction_is_min else average)

    return kernel
