# Generated from contraction/fft.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FftBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, remainder, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, narrow, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n %
#     left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
def fft_backward_state_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S_2, STATE_GRAD_CARRY, Y_GRAD, STATE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [inverse_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        inverse = scalar(1, int64)
        N = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            s = read(S_2, outer, int64)
            part = s - int64(-1)
            state_grad_carry = read(STATE_GRAD_CARRY, outer, real)
            part_2 = inverse != int64(0)
            part_3 = S - int64(1)
            y_grad = read(Y_GRAD, outer, real)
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
        return status()

    return kernel


# the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_backward_old_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OLD_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_backward_old_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [N_2, LEFT, RADIX, COUNT, STATE_GRAD, TURNS, OLD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        N = scalar(0, int64)
        old_grad_part_length = scalar(1, int64)
        old_grad_part_stride = scalar(2, int64)
        turns_length = scalar(3, int64)
        turns_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            left = read(LEFT, outer, int64)
            radix = read(RADIX, outer, int64)
            part_4 = radix - int64(0)
            narrow(int64(0), part_4)
            for inner in inner_steps():
                n_2 = read(N_2, inner, int64)
                part = remainder(n_2, left)
                part_2 = n_2 - part
                count = read(COUNT, inner, int64)
                part_3 = int64(0) + count
                state_grad = read(STATE_GRAD, inner, real)
                turns = read(
                    TURNS,
                    inner,
                    real,
                    checked(2, inner, remainder(part_3 * part_2, N), turns_length) * turns_stride,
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
        return status()

    return kernel


# the gradient that state has from later steps
def fft_backward_state_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_PART, S_2, STATE_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            old_grad_part = read(OLD_GRAD_PART, outer, real)
            s = read(S_2, outer, int64)
            part = s - int64(1)
            state_grad_carry = select(
                old_grad_part != real(0.0),
                select((part >= int64(0)) & (part < S), old_grad_part, real(0.0)),
                real(0.0),
            )
            write(STATE_GRAD_CARRY, outer, state_grad_carry)
        return status()

    return kernel


# the gradient of x
def fft_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_PART, S_2, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum):
                old_grad_part = read(OLD_GRAD_PART, inner, real)
                s = read(S_2, inner, int64)
                part = s - int64(1)
                feed(
                    running_x_grad_sum,
                    select(
                        old_grad_part != real(0.0),
                        select((part >= int64(0)) & (part < S), real(0.0), old_grad_part),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel
