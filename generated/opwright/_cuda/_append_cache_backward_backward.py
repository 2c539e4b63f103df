# Generated from attention/append_cache.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AppendCacheBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# first[b] = inside(starts[b], choices)
def append_cache_backward_backward_first_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, STARTS: GridOperand, FIRST: GridOperand, choices: ThreadTile) -> None:
        outer = outer_place(nest)
        starts = int64(read(STARTS, outer))
        first = checked(0, outer, starts, choices)
        write(FIRST, outer, first)

    return kernel


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_backward_y_winner_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_WINNER: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_WINNER, outer, int64(-1))

    return kernel


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_backward_y_winner_nest(variant: GridVariant) -> Any:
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


# the gradient of y_grad
def append_cache_backward_backward_y_grad_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_GRAD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of y_grad
def append_cache_backward_backward_y_grad_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, FIRST: GridOperand, L: GridOperand, Y_WINNER: GridOperand, X_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD_PART: GridOperand, S: ThreadTile, y_grad_grad_part_length: ThreadTile,
        y_grad_grad_part_stride: ThreadTile, y_winner_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        first = int64(read(FIRST, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            l = int64(read(L, inner))
            checked_index = checked(0, inner, first + l, S)
            y_winner = int64(read(Y_WINNER, inner, checked_index * y_winner_stride))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                Y_GRAD_GRAD_PART,
                inner,
                select(y_winner == l, x_grad_grad, real(0.0)),
                checked(1, inner, checked_index, y_grad_grad_part_length) * y_grad_grad_part_stride,
            )

    return kernel


# the gradient of y_grad
def append_cache_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD_GRAD_PART: GridOperand, Y_WINNER: GridOperand, S: GridOperand,
        FIRST: GridOperand, PAST_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad_grad_part = real(read(Y_GRAD_GRAD_PART, outer))
        y_winner = int64(read(Y_WINNER, outer))
        s = int64(read(S, outer))
        first = int64(read(FIRST, outer))
        past_grad_grad = real(read(PAST_GRAD_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            y_grad_grad_part
            + select(y_winner == int64(-1), select(s < first, past_grad_grad, real(0.0)), real(0.0)),
        )

    return kernel
