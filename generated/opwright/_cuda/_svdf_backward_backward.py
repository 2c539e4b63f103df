# Generated from contraction/svdf.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SVDFBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, minimum, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1, M -
#     1)]
# the gradient through the gradient through next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state
#     is None else state[n, u, r, min(m + 1, M - 1)]
# the gradient of x
def svdf_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(
        nest: GridNest, M_2: GridOperand, X: GridOperand, STATE: GridOperand, STATE_GRAD_GRAD: GridOperand,
        X_GRAD_GRAD: GridOperand, W_TIME_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, NEXT_STATE: GridOperand,
        NEXT_STATE_GRAD__GRAD: GridOperand, X_GRAD: GridOperand, M: ThreadTile, state_is_None: ThreadTile,
        state_length: ThreadTile, state_stride: ThreadTile, state_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part_3 = logical_not(state_is_None != int64(0))
        part_5 = M - int64(1)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        y_grad = real(read(Y_GRAD, outer))
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            m = int64(read(M_2, inner))
            part = m + int64(1)
            part_2 = part == M
            part_4 = logical_not(part_2) & part_3
            part_6 = minimum(part, part_5)
            state = real(read(STATE, inner, checked(0, inner, part_6, state_length, part_4) * state_stride))
            next_state = select(part_2, x, real(0.0) if state_is_None_2 else state)
            state_grad_grad = real(
                read(
                    STATE_GRAD_GRAD,
                    inner,
                    checked(2, inner, checked(1, inner, part_6, state_length, part_3 & part_4), M, part_3)
                    * state_grad_grad_stride,
                ),
            )
            next_state_grad__grad = (
                select(part_2, real(0.0), real(0.0) if state_is_None_2 else state_grad_grad)
                + select(part_2, x_grad_grad, real(0.0))
            )
            w_time_grad_grad = real(read(W_TIME_GRAD_GRAD, inner))
            next_state_grad = w_time_grad_grad * y_grad
            write(NEXT_STATE, inner, next_state)
            write(NEXT_STATE_GRAD__GRAD, inner, next_state_grad__grad)
            running_x_grad_sum = feed(running_x_grad_sum, inner, select(part_2, next_state_grad, real(0.0)))
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of w_time
def svdf_backward_backward_w_time_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, NEXT_STATE_GRAD__GRAD: GridOperand, Y_GRAD: GridOperand, W_TIME_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_w_time_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            next_state_grad__grad = real(read(NEXT_STATE_GRAD__GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_w_time_grad_sum = feed(
                running_w_time_grad_sum,
                inner,
                select(next_state_grad__grad != real(0.0), next_state_grad__grad * y_grad, real(0.0)),
            )
        w_time_grad_sum = outcome(running_w_time_grad_sum, outer, 0, 0)
        write(W_TIME_GRAD, outer, w_time_grad_sum)

    return kernel


# the gradient of state
def svdf_backward_backward_state_grad__start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, STATE_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(STATE_GRAD, outer, real(0.0))

    return kernel


# the gradient of state
def svdf_backward_backward_state_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(
        nest: GridNest, M_2: GridOperand, W_TIME_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand,
        STATE_GRAD: GridOperand, M: ThreadTile, state_is_None: ThreadTile, state_length: ThreadTile,
        state_grad__length: ThreadTile, state_grad__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_3 = logical_not(state_is_None != int64(0))
        part_4 = M - int64(1)
        y_grad = real(read(Y_GRAD, outer))
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            m_2 = int64(read(M_2, inner))
            part = m_2 + int64(1)
            part_2 = part == M
            w_time_grad_grad = real(read(W_TIME_GRAD_GRAD, inner))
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

    return kernel


# the gradient of y_grad
# the gradient of next_state_grad
def svdf_backward_backward_next_state_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W_TIME_GRAD_GRAD: GridOperand, NEXT_STATE: GridOperand,
        NEXT_STATE_GRAD__GRAD: GridOperand, W_TIME: GridOperand, BIAS_GRAD_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, NEXT_STATE_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
        running_y_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w_time_grad_grad = real(read(W_TIME_GRAD_GRAD, inner))
            next_state = real(read(NEXT_STATE, inner))
            next_state_grad__grad = real(read(NEXT_STATE_GRAD__GRAD, inner))
            w_time = real(read(W_TIME, inner))
            write(NEXT_STATE_GRAD_GRAD, inner, next_state_grad__grad)
            running_y_grad_grad_sum = feed(
                running_y_grad_grad_sum,
                inner,
                w_time_grad_grad * next_state
                + select(next_state_grad__grad != real(0.0), next_state_grad__grad * w_time, real(0.0)),
            )
        y_grad_grad_sum = outcome(running_y_grad_grad_sum, outer, 0, 0)
        write(Y_GRAD_GRAD, outer, bias_grad_grad + y_grad_grad_sum)

    return kernel
