# Generated from contraction/svdf.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SVDFBackward."""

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
# the gradient through next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n,
#     u, r, min(m + 1, M - 1)]
# the gradient of x
def svdf_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(
        nest: GridNest, M_2: GridOperand, X: GridOperand, STATE: GridOperand, Y_GRAD: GridOperand,
        W_TIME: GridOperand, NEXT_STATE_GRAD: GridOperand, NEXT_STATE: GridOperand,
        NEXT_STATE_GRAD_2: GridOperand, X_GRAD: GridOperand, M: ThreadTile, state_is_None: ThreadTile,
        state_length: ThreadTile, state_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part_3 = logical_not(state_is_None != int64(0))
        part_4 = M - int64(1)
        y_grad = real(read(Y_GRAD, outer))
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            m = int64(read(M_2, inner))
            part = m + int64(1)
            part_2 = part == M
            state = real(
                read(
                    STATE,
                    inner,
                    checked(0, inner, minimum(part, part_4), state_length, logical_not(part_2) & part_3)
                    * state_stride,
                ),
            )
            next_state = select(part_2, x, real(0.0) if state_is_None_2 else state)
            w_time = real(read(W_TIME, inner))
            next_state_grad = real(read(NEXT_STATE_GRAD, inner))
            next_state_grad_2 = y_grad * w_time + next_state_grad
            write(NEXT_STATE, inner, next_state)
            write(NEXT_STATE_GRAD_2, inner, next_state_grad_2)
            running_x_grad_sum = feed(running_x_grad_sum, inner, select(part_2, next_state_grad_2, real(0.0)))
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of w_time
def svdf_backward_w_time_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, NEXT_STATE: GridOperand, W_TIME_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_w_time_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            next_state = real(read(NEXT_STATE, inner))
            running_w_time_grad_sum = feed(running_w_time_grad_sum, inner, y_grad * next_state)
        w_time_grad_sum = outcome(running_w_time_grad_sum, outer, 0, 0)
        write(W_TIME_GRAD, outer, w_time_grad_sum)

    return kernel


# the gradient of bias
def svdf_backward_bias_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, BIAS_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_bias_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            running_bias_grad_sum = feed(running_bias_grad_sum, inner, y_grad)
        bias_grad_sum = outcome(running_bias_grad_sum, outer, 0, 0)
        write(BIAS_GRAD, outer, bias_grad_sum)

    return kernel


# the gradient of state
def svdf_backward_state_grad_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, STATE_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(STATE_GRAD, outer, real(0.0))

    return kernel


# the gradient of state
def svdf_backward_state_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(
        nest: GridNest, M_2: GridOperand, NEXT_STATE_GRAD: GridOperand, STATE_GRAD: GridOperand,
        M: ThreadTile, state_is_None: ThreadTile, state_length: ThreadTile, state_grad_length: ThreadTile,
        state_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part_3 = logical_not(state_is_None != int64(0))
        part_4 = M - int64(1)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            m_2 = int64(read(M_2, inner))
            part = m_2 + int64(1)
            part_2 = part == M
            next_state_grad = real(read(NEXT_STATE_GRAD, inner))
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

    return kernel
