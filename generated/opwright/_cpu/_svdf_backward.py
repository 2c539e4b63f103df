# Generated from contraction/svdf.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SVDFBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1, M -
#     1)]
# the gradient through next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n,
#     u, r, min(m + 1, M - 1)]
# the gradient of x
def svdf_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        M_2, X, STATE, Y_GRAD, W_TIME, NEXT_STATE_GRAD, NEXT_STATE, NEXT_STATE_GRAD_2, X_GRAD,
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
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part_3 = logical_not(state_is_None != int64(0))
            part_4 = M - int64(1)
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(running_x_grad_sum):
                m = read(M_2, inner, int64)
                part = m + int64(1)
                part_2 = part == M
                state = read(
                    STATE,
                    inner,
                    real,
                    checked(0, inner, minimum(part, part_4), state_length, logical_not(part_2) & part_3)
                    * state_stride,
                )
                next_state = select(part_2, x, real(0.0) if state_is_None_2 else state)
                w_time = read(W_TIME, inner, real)
                next_state_grad = read(NEXT_STATE_GRAD, inner, real)
                next_state_grad_2 = y_grad * w_time + next_state_grad
                write(NEXT_STATE, inner, next_state)
                write(NEXT_STATE_GRAD_2, inner, next_state_grad_2)
                feed(running_x_grad_sum, select(part_2, next_state_grad_2, real(0.0)))
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of w_time
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     svdf_backward_w_time_grad_nest.
def svdf_backward_w_time_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, NEXT_STATE, W_TIME_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_time_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_time_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                next_state = read(NEXT_STATE, inner, real)
                feed(running_w_time_grad_sum, y_grad * next_state)
            if save_partial_results(nest):
                continue
            w_time_grad_sum = outcome(running_w_time_grad_sum)
            write(W_TIME_GRAD, outer, w_time_grad_sum)
        return status()

    return kernel


# the gradient of bias
def svdf_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_bias_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_bias_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                feed(running_bias_grad_sum, y_grad)
            if save_partial_results(nest):
                continue
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel


# the gradient of state
def svdf_backward_state_grad_start_nest(variant: Variant) -> Any:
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
def svdf_backward_state_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M_2, NEXT_STATE_GRAD, STATE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        M = scalar(0, int64)
        state_is_None = scalar(1, int64)
        state_length = scalar(2, int64)
        state_grad_length = scalar(3, int64)
        state_grad_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            part_3 = logical_not(state_is_None != int64(0))
            part_4 = M - int64(1)
            for inner in inner_steps():
                m_2 = read(M_2, inner, int64)
                part = m_2 + int64(1)
                part_2 = part == M
                next_state_grad = read(NEXT_STATE_GRAD, inner, real)
                add_to(
                    STATE_GRAD,
                    inner,
                    select(part_2, real(0.0), real(0.0) if state_is_None_2 else next_state_grad),
                    checked(
                        1,
                        inner,
                        checked(0, inner, minimum(part, part_4), state_length, logical_not(part_2) & part_3),
                        state_grad_length,
                    )
                    * state_grad_stride,
                )
        return status()

    return kernel
