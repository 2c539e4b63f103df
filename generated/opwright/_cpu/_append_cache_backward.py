# Generated from attention/append_cache.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AppendCacheBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# first[b] = inside(starts[b], choices)
def append_cache_backward_first_nest(variant: Variant) -> Any:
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
def append_cache_backward_y_winner_start_nest(variant: Variant) -> Any:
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
def append_cache_backward_y_winner_nest(variant: Variant) -> Any:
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


# the gradient through y[b, h, s, d] = last((x[b, h, l, d] for l in L if first[b] + l == s), padded(past[b, h,
#     s, d], 0) if s < first[b] else 0)
def append_cache_backward_past_grad_terms_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_WINNER, S, FIRST, Y_GRAD, PAST_GRAD_TERMS] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_winner = read(Y_WINNER, outer, int64)
            s = read(S, outer, int64)
            first = read(FIRST, outer, int64)
            y_grad = read(Y_GRAD, outer, real)
            past_grad_terms = select(y_winner == int64(-1), select(s < first, y_grad, real(0.0)), real(0.0))
            write(PAST_GRAD_TERMS, outer, past_grad_terms)
        return status()

    return kernel


# the gradient of x
def append_cache_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [FIRST, L, Y_WINNER, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        y_winner_stride = scalar(1, int64)
        y_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            first = read(FIRST, outer, int64)
            l = read(L, outer, int64)
            checked_index = checked(0, outer, first + l, S)
            y_winner = read(Y_WINNER, outer, int64, checked_index * y_winner_stride)
            y_grad = read(Y_GRAD, outer, real, checked_index * y_grad_stride)
            write(X_GRAD, outer, select(y_winner == l, y_grad, real(0.0)))
        return status()

    return kernel


# the gradient of past
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     append_cache_backward_past_grad_nest.
def append_cache_backward_past_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [PAST_GRAD_TERMS, PAST_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            past_grad_terms = read(PAST_GRAD_TERMS, outer, real)
            write(PAST_GRAD, outer, past_grad_terms)
        return status()

    return kernel
