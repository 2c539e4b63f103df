# Generated from contraction/fft.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of FftBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, remainder, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place, within_spans
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n %
#     left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
def fft_backward_state_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [inverse_2] = variant.flags

    def kernel(
        nest: GridNest, S_2: GridOperand, STATE_GRAD_CARRY: GridOperand, Y_GRAD: GridOperand,
        STATE_GRAD: GridOperand, S: ThreadTile, inverse: ThreadTile, N: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        s = int64(read(S_2, outer))
        part = s - int64(-1)
        state_grad_carry = real(read(STATE_GRAD_CARRY, outer))
        part_2 = inverse != int64(0)
        part_3 = S - int64(1)
        y_grad = real(read(Y_GRAD, outer))
        state_grad = (
            select((part >= int64(0)) & (part < S), state_grad_carry, real(0.0))
            + select(
                s == checked(0, outer, part_3, S, part_2),
                y_grad / real(N) if inverse_2 else real(0.0),
                real(0.0),
            )
            + select(
                s == checked(1, outer, part_3, S, logical_not(part_2)),
                real(0.0) if inverse_2 else y_grad,
                real(0.0),
            )
        )
        write(STATE_GRAD, outer, state_grad)

    return kernel


# the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_backward_old_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, OLD_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(OLD_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_backward_old_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, N_2: GridOperand, LEFT: GridOperand, RADIX: GridOperand, COUNT: GridOperand,
        STATE_GRAD: GridOperand, TURNS: GridOperand, OLD_GRAD_PART: GridOperand, N: ThreadTile,
        old_grad_part_length: ThreadTile, old_grad_part_stride: ThreadTile, turns_length: ThreadTile,
        turns_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        left = int64(read(LEFT, outer))
        radix = int64(read(RADIX, outer))
        part_4 = radix - int64(0)
        spans = within_spans(outer, int64(0), part_4)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            n_2 = int64(read(N_2, inner))
            part = remainder(n_2, left)
            part_2 = n_2 - part
            count = int64(read(COUNT, inner))
            part_3 = int64(0) + count
            state_grad = real(read(STATE_GRAD, inner))
            turns = real(
                read(
                    TURNS,
                    inner,
                    checked(2, inner, remainder(part_3 * part_2, N), turns_length) * turns_stride,
                ),
            )
            add_to(
                OLD_GRAD_PART,
                inner,
                select(
                    state_grad != real(0.0),
                    select((count >= int64(0)) & (count < part_4), state_grad * turns, real(0.0)),
                    real(0.0),
                ),
                checked(
                    1,
                    inner,
                    checked(0, inner, remainder(part_2 * radix + part_3 * left, N) + part, N),
                    old_grad_part_length,
                )
                * old_grad_part_stride,
            )

    return kernel


# the gradient that state has from later steps
def fft_backward_state_grad_carry_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_PART: GridOperand, S_2: GridOperand, STATE_GRAD_CARRY: GridOperand,
        S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        old_grad_part = real(read(OLD_GRAD_PART, outer))
        s = int64(read(S_2, outer))
        part = s - int64(1)
        state_grad_carry = select(
            old_grad_part != real(0.0),
            select((part >= int64(0)) & (part < S), old_grad_part, real(0.0)),
            real(0.0),
        )
        write(STATE_GRAD_CARRY, outer, state_grad_carry)

    return kernel


# the gradient of x
def fft_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OLD_GRAD_PART: GridOperand, S_2: GridOperand, X_GRAD: GridOperand, S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            old_grad_part = real(read(OLD_GRAD_PART, inner))
            s = int64(read(S_2, inner))
            part = s - int64(1)
            running_x_grad_sum = feed(
                running_x_grad_sum,
                inner,
                select(
                    old_grad_part != real(0.0),
                    select((part >= int64(0)) & (part < S), real(0.0), old_grad_part),
                    real(0.0),
                ),
            )
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel
