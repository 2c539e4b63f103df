# Generated from indexing/scatter_slices.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterSlices."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, lower_to, multiply_into, open_nest, operands, outer_steps,
    raise_to, read, scalar, status, write,
)


# at[i] = inside(wrap(indices[i], K) if wraps else indices[i], K)
def scatter_slices_at_nest(variant: Variant) -> Any:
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


# replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_slices_replaced_start_nest.
def scatter_slices_replaced_start_nest(variant: Variant) -> Any:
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


# replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_replaced_nest(variant: Variant) -> Any:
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


# total[a, k, b] = sum((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_slices_total_start_nest.
def scatter_slices_total_start_nest(variant: Variant) -> Any:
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


# total[a, k, b] = sum((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared scatter kernels in opwright/_cpu do this work in place of
#     scatter_slices_total_nest.
def scatter_slices_total_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, TOTAL] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        total_length = scalar(0, int64)
        total_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                add_to(TOTAL, inner, updates, checked(0, inner, at, total_length) * total_stride)
        return status()

    return kernel


# product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_slices_product_start_nest.
def scatter_slices_product_start_nest(variant: Variant) -> Any:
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


# product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
def scatter_slices_product_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [AT, UPDATES, PRODUCT] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        product_length = scalar(0, int64)
        product_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                at = read(AT, inner, int64)
                updates = read(UPDATES, inner, T)
                multiply_into(PRODUCT, inner, updates, checked(0, inner, at, product_length) * product_stride)
        return status()

    return kernel


# highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     scatter_slices_highest_start_nest.
def scatter_slices_highest_start_nest(variant: Variant) -> Any:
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
def scatter_slices_highest_nest(variant: Variant) -> Any:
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
#     scatter_slices_lowest_start_nest.
def scatter_slices_lowest_start_nest(variant: Variant) -> Any:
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
def scatter_slices_lowest_nest(variant: Variant) -> Any:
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
#     product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == "max" else lowest[a, k, b])
def scatter_slices_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [REPLACED, TOTAL, PRODUCT_2, HIGHEST, LOWEST, Y] = operands(variant)
    [real, T] = map(converter, variant.types)
    [reduction_is_max, reduction_is_mul, reduction_is_add, reduction_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            replaced = read(REPLACED, outer, T)
            total = read(TOTAL, outer, T)
            product_2 = read(PRODUCT_2, outer, T)
            highest = read(HIGHEST, outer, T)
            lowest = read(LOWEST, outer, T)
            write(
                Y,
                outer,
                replaced
                if reduction_is_none
                else total
                if reduction_is_add
                else product_2 if reduction_is_mul else highest if reduction_is_max else lowest,
            )
        return status()

    return kernel
