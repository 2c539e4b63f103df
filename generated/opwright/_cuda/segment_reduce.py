# Generated from reduction/segment_reduce.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SegmentReduce."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import (
    add_to, checked, lower_to, multiply_into, raise_to, read, write,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_total_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, TOTAL: GridOperand) -> None:
        outer = outer_place(nest)
        write(TOTAL, outer, uint8(0))

    return kernel


# total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_total_nest(variant: GridVariant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, TOTAL: GridOperand, S: ThreadTile,
        total_length: ThreadTile, total_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            add_to(
                TOTAL,
                inner,
                T_widest(x),
                checked(0, inner, ids, total_length, part_2) * total_stride,
                part_2,
            )

    return kernel


# product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_product_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, PRODUCT: GridOperand) -> None:
        outer = outer_place(nest)
        write(PRODUCT, outer, uint8(1))

    return kernel


# product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_product_nest(variant: GridVariant) -> Any:
    [real, T, T_widest] = map(converter, variant.types)

    def kernel(
        nest: GridNest, IDS: GridOperand, X: GridOperand, PRODUCT: GridOperand, S: ThreadTile,
        product_length: ThreadTile, product_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            ids = int64(read(IDS, inner))
            part = ids >= int64(0)
            part_2 = part & (ids < S) & part
            x = T(read(X, inner))
            multiply_into(
                PRODUCT,
                inner,
                T_widest(x),
                checked(0, inner, ids, product_length, part_2) * product_stride,
                part_2,
            )

    return kernel


# highest[s, b] = max((x[i, b] for i in I if ids[i] == s and ids[i] >= 0), least)
def segment_reduce_highest_start_nest(variant: GridVariant) -> Any:
    [real, type_of_least] = map(converter, variant.types)

    def kernel(nest: GridNest, LEAST: GridOperand, HIGHEST: GridOperand) -> None:
        outer = outer_place(nest)
        least = type_of_least(read(LEAST, outer))
        write(HIGHEST, outer, least)

    return kernel


# highest[s, b] = max((x[i, b] for i in I if ids[i] == s and ids[i] >= 0), least)
def segment_reduce_highest_nest(variant: GridVariant) -> Any:
    [real, T, T_type_of_least] = map(converter, variant.types)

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
                HIGHEST,
                inner,
                T_type_of_least(x),
                checked(0, inner, ids, highest_length, part_2) * highest_stride,
                part_2,
            )

    return kernel


# lowest[s, b] = min((x[i, b] for i in I if ids[i] == s and ids[i] >= 0), most)
def segment_reduce_lowest_start_nest(variant: GridVariant) -> Any:
    [real, type_of_most] = map(converter, variant.types)

    def kernel(nest: GridNest, MOST: GridOperand, LOWEST: GridOperand) -> None:
        outer = outer_place(nest)
        most = type_of_most(read(MOST, outer))
        write(LOWEST, outer, most)

    return kernel


# lowest[s, b] = min((x[i, b] for i in I if ids[i] == s and ids[i] >= 0), most)
def segment_reduce_lowest_nest(variant: GridVariant) -> Any:
    [real, T, T_type_of_most] = map(converter, variant.types)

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
            lower_to(
                LOWEST,
                inner,
                T_type_of_most(x),
                checked(0, inner, ids, lowest_length, part_2) * lowest_stride,
                part_2,
            )

    return kernel


# y[s, b] = (total[s, b] if reduction == "sum" else product[s, b] if reduction == "prod" else highest[s, b] if
#     reduction == "max" else lowest[s, b])
def segment_reduce_y_nest(variant: GridVariant) -> Any:
    [
        real, T_widest, T_type_of_least_type_of_most_widest, T_type_of_least, T_type_of_least_type_of_most,
        T_type_of_most,
    ] = map(converter, variant.types)
    [reduction_is_max, reduction_is_prod, reduction_is_sum] = variant.flags

    def kernel(
        nest: GridNest, TOTAL: GridOperand, PRODUCT_2: GridOperand, HIGHEST: GridOperand, LOWEST: GridOperand,
        Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total = T_widest(read(TOTAL, outer))
        product_2 = T_widest(read(PRODUCT_2, outer))
        highest = T_type_of_least(read(HIGHEST, outer))
        lowest = T_type_of_most(read(LOWEST, outer))
        write(
            Y,
            outer,
            T_type_of_least_type_of_most_widest(total)
            if reduction_is_sum
            else T_type_of_least_type_of_most_widest(product_2)
            if reduction_is_prod
            else T_type_of_least_type_of_most_widest(
                T_type_of_least_type_of_most(highest)
                if reduction_is_max
                else T_type_of_least_type_of_most(lowest),
            ),
        )

    return kernel
