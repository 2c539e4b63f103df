# Generated from attention/append_cache.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AppendCache."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# first[b] = inside(starts[b], choices)
def append_cache_first_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, STARTS: GridOperand, FIRST: GridOperand, choices: ThreadTile) -> None:
        outer = outer_place(nest)
        starts = int64(read(STARTS, outer))
        first = checked(0, outer, starts, choices)
        write(FIRST, outer, first)

    return kernel


# y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) if s <
#     first[b] else 0)
def append_cache_y_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, S: GridOperand, FIRST: GridOperand, PAST: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        s = int64(read(S, outer))
        first = int64(read(FIRST, outer))
        past = real(read(PAST, outer))
        write(Y, outer, select(s < first, past, real(0.0)))

    return kernel


# y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h, s, d], 0) if s <
#     first[b] else 0)
def append_cache_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, FIRST: GridOperand, L: GridOperand, X: GridOperand, Y: GridOperand,
        y_length: ThreadTile, y_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        first = int64(read(FIRST, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l = int64(read(L, inner))
            x = real(read(X, inner))
            write(Y, inner, x, checked(0, inner, first + l, y_length) * y_stride)

    return kernel
