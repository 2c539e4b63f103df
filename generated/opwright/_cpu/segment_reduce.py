# Generated from reduction/segment_reduce.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SegmentReduce."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, lower_to, multiply_into, open_nest, operands, outer_steps,
    raise_to, read, scalar, status, write,
)


# total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_total_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(TOTAL, outer, uint8(0))
        return status()

    return kernel


# total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, TOTAL] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        total_length = scalar(1, int64)
        total_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                add_to(TOTAL, inner, x, checked(0, inner, ids, total_length, part_2) * total_stride, part_2)
        return status()

    return kernel


# product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_product_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PRODUCT] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(PRODUCT, outer, uint8(1))
        return status()

    return kernel


# product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_product_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [IDS, X, PRODUCT] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        product_length = scalar(1, int64)
        product_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                ids = read(IDS, inner, int64)
                part = ids >= int64(0)
                part_2 = part & (ids < S) & part
                x = read(X, inner, T)
                multiply_into(
                    PRODUCT,
                    inner,
                    x,
                    checked(0, inner, ids, product_length, part_2) * product_stride,
                    part_2,
                )
        return status()

    return kernel


# highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
def segment_reduce_highest_start_nest(variant: Variant) -> Any:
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
def segment_reduce_highest_nest(variant: Variant) -> Any:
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
def segment_reduce_lowest_start_nest(variant: Variant) -> Any:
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
def segment_reduce_lowest_nest(variant: Variant) -> Any:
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


# y[s, b] = (total[s, b] if reduction == "sum" else product[s, b] if reduction == "prod" else highest[s, b] if
#     reduction == "max" else lowest[s, b])
def segment_reduce_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL, PRODUCT_2, HIGHEST, LOWEST, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reduction_is_max, reduction_is_prod, reduction_is_sum] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            total = read(TOTAL, outer, T)
            product_2 = read(PRODUCT_2, outer, T)
            highest = read(HIGHEST, outer, T)
            lowest = read(LOWEST, outer, T)
            write(
                Y,
                outer,
                total
                if reduction_is_sum
                else product_2 if reduction_is_prod else highest if reduction_is_max else lowest,
            )
        return status()

    return kernel
