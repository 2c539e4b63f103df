# Generated from reduction/segment_reduce.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SegmentReduce."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, converter, int64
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
    [real, T] = map(converter, variant.types)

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
            add_to(TOTAL, inner, x, checked(0, inner, ids, total_length, part_2) * total_stride, part_2)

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
    [real, T] = map(converter, variant.types)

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
                PRODUCT, inner, x, checked(0, inner, ids, product_length, part_2) * product_stride, part_2,
            )

    return kernel


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_highest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, HIGHEST: GridOperand) -> None:
        outer = outer_place(nest)
        write(HIGHEST, outer, T(real(-INF)))

    return kernel


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_highest_nest(variant: GridVariant) -> Any:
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
def segment_reduce_lowest_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, LOWEST: GridOperand) -> None:
        outer = outer_place(nest)
        write(LOWEST, outer, T(real(INF)))

    return kernel


# lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_lowest_nest(variant: GridVariant) -> Any:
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


# y[s, b] = (total[s, b] if reduction == "sum" else product[s, b] if reduction == "prod" else highest[s, b] if
#     reduction == "max" else lowest[s, b])
def segment_reduce_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [reduction_is_max, reduction_is_prod, reduction_is_sum] = variant.flags

    def kernel(
        nest: GridNest, TOTAL: GridOperand, PRODUCT_2: GridOperand, HIGHEST: GridOperand, LOWEST: GridOperand,
        Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        total = T(read(TOTAL, outer))
        product_2 = T(read(PRODUCT_2, outer))
        highest = T(read(HIGHEST, outer))
        lowest = T(read(LOWEST, outer))
        write(
            Y,
            outer,
            total
            if reduction_is_sum
            else product_2 if reduction_is_prod else highest if reduction_is_max else lowest,
        )

    return kernel
