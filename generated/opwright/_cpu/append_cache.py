# Generated from attention/append_cache.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AppendCache."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# first[b] = inside(starts[b], choices)
def append_cache_first_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STARTS, FIRST] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        choices = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            starts = read(STARTS, outer, int64)
            first = checked(0, outer, starts, choices)
            write(FIRST, outer, first)
        return status()

    return kernel


# y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) if s <
#     first[b] else 0)
def append_cache_y_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S, FIRST, PAST, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            s = read(S, outer, int64)
            first = read(FIRST, outer, int64)
            past = read(PAST, outer, real)
            write(Y, outer, select(s < first, past, real(0.0)))
        return status()

    return kernel


# y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) if s <
#     first[b] else 0)
def append_cache_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [FIRST, L, X, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        y_length = scalar(0, int64)
        y_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            first = read(FIRST, outer, int64)
            for inner in inner_steps():
                l = read(L, inner, int64)
                x = read(X, inner, real)
                write(Y, inner, x, checked(0, inner, first + l, y_length) * y_stride)
        return status()

    return kernel
