# Generated from contraction/svdf.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of SVDFBackwardBackward."""

from typing import Any

from opwright._cpu._product_tiles import product_tiles
from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1, M -
#     1)]
# the gradient through the gradient through next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state
#     is None else state[n, u, r, min(m + 1, M - 1)]
# the gradient of x
def svdf_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        M_2, X, STATE, STATE_GRAD_GRAD, X_GRAD_GRAD, W_TIME_GRAD_GRAD, Y_GRAD, NEXT_STATE,
        NEXT_STATE_GRAD__GRAD, X_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        M = scalar(0, int64)
        state_is_None = scalar(1, int64)
        state_length = scalar(2, int64)
        state_stride = scalar(3, int64)
        state_grad_grad_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part_3 = logical_not(state_is_None != int64(0))
            part_5 = M - int64(1)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(running_x_grad_sum):
                m = read(M_2, inner, int64)
                part = m + int64(1)
                part_2 = part == M
                part_4 = logical_not(part_2) & part_3
                part_6 = minimum(part, part_5)
                state = read(
                    STATE, inner, real, checked(0, inner, part_6, state_length, part_4) * state_stride,
                )
                next_state = select(part_2, x, real(0.0) if state_is_None_2 else state)
                state_grad_grad = read(
                    STATE_GRAD_GRAD,
                    inner,
                    real,
                    checked(2, inner, checked(1, inner, part_6, state_length, part_3 & part_4), M, part_3)
                    * state_grad_grad_stride,
                )
                next_state_grad__grad = (
                    select(part_2, real(0.0), real(0.0) if state_is_None_2 else state_grad_grad)
                    + select(part_2, x_grad_grad, real(0.0))
                )
                w_time_grad_grad = read(W_TIME_GRAD_GRAD, inner, real)
                next_state_grad = w_time_grad_grad * y_grad
                write(NEXT_STATE, inner, next_state)
                write(NEXT_STATE_GRAD__GRAD, inner, next_state_grad__grad)
                feed(running_x_grad_sum, select(part_2, next_state_grad, real(0.0)))
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of w_time
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     svdf_backward_backward_w_time_grad_nest.
def svdf_backward_backward_w_time_grad_contraction(variant: Any) -> Any:
    swapped = variant.swapped
    [real] = map(converter, variant.types)

    def add_term(running_sum: Any, row_value: Any, column_value: Any, numbers: Any) -> Any:
        next_state_grad__grad = column_value if swapped else row_value
        y_grad = row_value if swapped else column_value
        return (
            running_sum
            + select(next_state_grad__grad != real(0.0), next_state_grad__grad * y_grad, real(0.0))
        )

    return product_tiles(variant.shape, add_term)


def svdf_backward_backward_w_time_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, W_TIME_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w_time_grad_sum = read(row_value, outer, real)
            write(W_TIME_GRAD, outer, w_time_grad_sum)
        return status()

    return kernel


def svdf_backward_backward_w_time_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [NEXT_STATE_GRAD__GRAD, Y_GRAD, W_TIME_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_time_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_time_grad_sum):
                next_state_grad__grad = read(NEXT_STATE_GRAD__GRAD, inner, real)
                y_grad = read(Y_GRAD, inner, real)
                feed(
                    running_w_time_grad_sum,
                    select(next_state_grad__grad != real(0.0), next_state_grad__grad * y_grad, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            w_time_grad_sum = outcome(running_w_time_grad_sum)
            write(W_TIME_GRAD, outer, w_time_grad_sum)
        return status()

    return kernel


# the gradient of state
def svdf_backward_backward_state_grad__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STATE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(STATE_GRAD, outer, real(0.0))
        return status()

    return kernel


# the gradient of state
def svdf_backward_backward_state_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M_2, W_TIME_GRAD_GRAD, Y_GRAD, STATE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        M = scalar(0, int64)
        state_is_None = scalar(1, int64)
        state_length = scalar(2, int64)
        state_grad__length = scalar(3, int64)
        state_grad__stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            part_3 = logical_not(state_is_None != int64(0))
            part_4 = M - int64(1)
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps():
                m_2 = read(M_2, inner, int64)
                part = m_2 + int64(1)
                part_2 = part == M
                w_time_grad_grad = read(W_TIME_GRAD_GRAD, inner, real)
                next_state_grad = w_time_grad_grad * y_grad
                add_to(
                    STATE_GRAD,
                    inner,
                    select(part_2, real(0.0), real(0.0) if state_is_None_2 else next_state_grad),
                    checked(
                        1,
                        inner,
                        checked(0, inner, minimum(part, part_4), state_length, logical_not(part_2) & part_3),
                        state_grad__length,
                    )
                    * state_grad__stride,
                )
        return status()

    return kernel


# the gradient of y_grad
# the gradient of next_state_grad
def svdf_backward_backward_next_state_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        W_TIME_GRAD_GRAD, NEXT_STATE, NEXT_STATE_GRAD__GRAD, W_TIME, BIAS_GRAD_GRAD, Y_GRAD_GRAD,
        NEXT_STATE_GRAD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias_grad_grad = read(BIAS_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_y_grad_grad_sum):
                w_time_grad_grad = read(W_TIME_GRAD_GRAD, inner, real)
                next_state = read(NEXT_STATE, inner, real)
                next_state_grad__grad = read(NEXT_STATE_GRAD__GRAD, inner, real)
                w_time = read(W_TIME, inner, real)
                write(NEXT_STATE_GRAD_GRAD, inner, next_state_grad__grad)
                feed(
                    running_y_grad_grad_sum,
                    w_time_grad_grad * next_state
                    + select(next_state_grad__grad != real(0.0), next_state_grad__grad * w_time, real(0.0)),
                )
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD, outer, bias_grad_grad + y_grad_grad_sum)
        return status()

    return kernel
