# Generated from attention/append_cache.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AppendCacheBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# first[b] = inside(starts[b], choices)
def append_cache_backward_backward_first_nest(variant: Variant) -> Any:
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


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_backward_y_winner_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_WINNER] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(Y_WINNER, outer, int64(-1))
        return status()

    return kernel


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_backward_y_winner_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [FIRST, L, Y_WINNER] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        y_winner_length = scalar(0, int64)
        y_winner_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            first = read(FIRST, outer, int64)
            for inner in inner_steps():
                l = read(L, inner, int64)
                write(Y_WINNER, inner, l, checked(0, inner, first + l, y_winner_length) * y_winner_stride)
        return status()

    return kernel


# the gradient of y_grad
def append_cache_backward_backward_y_grad_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(Y_GRAD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of y_grad
def append_cache_backward_backward_y_grad_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [FIRST, L, Y_WINNER, X_GRAD_GRAD, Y_GRAD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        y_grad_grad_part_length = scalar(1, int64)
        y_grad_grad_part_stride = scalar(2, int64)
        y_winner_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            first = read(FIRST, outer, int64)
            for inner in inner_steps():
                l = read(L, inner, int64)
                checked_index = checked(0, inner, first + l, S)
                y_winner = read(Y_WINNER, inner, int64, checked_index * y_winner_stride)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                add_to(
                    Y_GRAD_GRAD_PART,
                    inner,
                    select(y_winner == l, x_grad_grad, real(0.0)),
                    checked(1, inner, checked_index, y_grad_grad_part_length) * y_grad_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of y_grad
def append_cache_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD_PART, Y_WINNER, S, FIRST, PAST_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad_grad_part = read(Y_GRAD_GRAD_PART, outer, real)
            y_winner = read(Y_WINNER, outer, int64)
            s = read(S, outer, int64)
            first = read(FIRST, outer, int64)
            past_grad_grad = read(PAST_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                y_grad_grad_part
                + select(y_winner == int64(-1), select(s < first, past_grad_grad, real(0.0)), real(0.0)),
            )
        return status()

    return kernel
