# Generated from contraction/svdf.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of SVDF."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1, M -
#     1)]
def svdf_next_state_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M_2, X, STATE, NEXT_STATE, NEXT_STATE_2] = operands(variant)
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        M = scalar(0, int64)
        state_is_None = scalar(1, int64)
        state_length = scalar(2, int64)
        state_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            m = read(M_2, outer, int64)
            part = m + int64(1)
            part_2 = part == M
            x = read(X, outer, real)
            state = read(
                STATE,
                outer,
                real,
                checked(
                    0,
                    outer,
                    minimum(part, M - int64(1)),
                    state_length,
                    logical_not(part_2) & logical_not(state_is_None != int64(0)),
                )
                * state_stride,
            )
            next_state = select(part_2, x, real(0.0) if state_is_None_2 else state)
            write(NEXT_STATE, outer, next_state)
            write(NEXT_STATE_2, outer, next_state)
        return status()

    return kernel


# y[n, u] = bias[u] + sum(next_state[n, u, r, m] * w_time[u, r, m] for r in R for m in M)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     svdf_y_nest.
def svdf_y_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_sum = read(row_value, outer, real)
            bias = read(BIAS, outer, real)
            write(Y, outer, bias + y_sum)
        return status()

    return kernel


def svdf_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [NEXT_STATE, W_TIME, BIAS, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_y_sum):
                next_state = read(NEXT_STATE, inner, real)
                w_time = read(W_TIME, inner, real)
                feed(running_y_sum, next_state * w_time)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, bias + y_sum)
        return status()

    return kernel
