# Generated from attention/append_cache.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AppendCacheBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# first[b] = inside(starts[b], choices)
def append_cache_backward_first_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, STARTS: GridOperand, FIRST: GridOperand, choices: ThreadTile) -> None:
        outer = outer_place(nest)
        starts = int64(read(STARTS, outer))
        first = checked(0, outer, starts, choices)
        write(FIRST, outer, first)

    return kernel


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_y_winner_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_WINNER, outer, int64(-1))

    return kernel


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_y_winner_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, FIRST: GridOperand, L: GridOperand, Y_WINNER: GridOperand,
        y_winner_length: ThreadTile, y_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        first = int64(read(FIRST, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l = int64(read(L, inner))
            write(Y_WINNER, inner, l, checked(0, inner, first + l, y_winner_length) * y_winner_stride)

    return kernel


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_past_grad_terms_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_WINNER: GridOperand, S: GridOperand, FIRST: GridOperand, Y_GRAD: GridOperand,
        PAST_GRAD_TERMS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_winner = int64(read(Y_WINNER, outer))
        s = int64(read(S, outer))
        first = int64(read(FIRST, outer))
        y_grad = real(read(Y_GRAD, outer))
        past_grad_terms = select(y_winner == int64(-1), select(s < first, y_grad, real(0.0)), real(0.0))
        write(PAST_GRAD_TERMS, outer, past_grad_terms)

    return kernel


# the gradient of x
def append_cache_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, FIRST: GridOperand, L: GridOperand, Y_WINNER: GridOperand, Y_GRAD: GridOperand,
        X_GRAD: GridOperand, S: ThreadTile, y_winner_stride: ThreadTile, y_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        first = int64(read(FIRST, outer))
        l = int64(read(L, outer))
        checked_index = checked(0, outer, first + l, S)
        y_winner = int64(read(Y_WINNER, outer, checked_index * y_winner_stride))
        y_grad = real(read(Y_GRAD, outer, checked_index * y_grad_stride))
        write(X_GRAD, outer, select(y_winner == l, y_grad, real(0.0)))

    return kernel


# the gradient of past
def append_cache_backward_past_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, PAST_GRAD_TERMS: GridOperand, PAST_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        past_grad_terms = real(read(PAST_GRAD_TERMS, outer))
        write(PAST_GRAD, outer, past_grad_terms)

    return kernel
