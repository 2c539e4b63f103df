# Generated from contraction/fft.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of FftBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, remainder, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, narrow, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n %
#     left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
def fft_backward_backward_state_grad_nest(variant: Variant) -> Any:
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
def fft_backward_backward_old_grad_part_start_nest(variant: Variant) -> Any:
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
def fft_backward_backward_old_grad_part_nest(variant: Variant) -> Any:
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
def fft_backward_backward_state_grad_carry_nest(variant: Variant) -> Any:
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


# the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n %
#     left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
def fft_backward_backward_state_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S_2, STATE_GRAD_CARRY, STATE_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            s = read(S_2, outer, int64)
            part = s - int64(-1)
            state_grad_carry = read(STATE_GRAD_CARRY, outer, real)
            state_grad = select((part >= int64(0)) & (part < S), state_grad_carry, real(0.0))
            write(STATE_GRAD, outer, state_grad)
        return status()

    return kernel


# the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_backward_backward_old_grad_part__start_nest(variant: Variant) -> Any:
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
def fft_backward_backward_old_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [N_2, LEFT, RADIX, COUNT, STATE_GRAD, TURNS, OLD_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        N = scalar(0, int64)
        old_grad_part__length = scalar(1, int64)
        old_grad_part__stride = scalar(2, int64)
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
                        old_grad_part__length,
                    )
                    * old_grad_part__stride,
                )
        return status()

    return kernel


# the gradient that state has from later steps
def fft_backward_backward_state_grad_carry_2_nest(variant: Variant) -> Any:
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
def fft_backward_backward_x_grad_nest(variant: Variant) -> Any:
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


# the gradient through the gradient that state has from later steps
# the gradient through the gradient through old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_backward_backward_old_grad_part_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S_2, STATE_GRAD_CARRY_GRAD_CARRY, OLD_GRAD_PART, X_GRAD_GRAD, OLD_GRAD_PART_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            s = read(S_2, outer, int64)
            part = s - int64(1)
            part_2 = (part >= int64(0)) & (part < S)
            state_grad_carry_grad_carry = read(STATE_GRAD_CARRY_GRAD_CARRY, outer, real)
            state_grad_carry_grad = select(part_2, state_grad_carry_grad_carry, real(0.0))
            old_grad_part = read(OLD_GRAD_PART, outer, real)
            part_3 = old_grad_part != real(0.0)
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            old_grad_part_grad = (
                select(part_3, select(part_2, real(0.0), x_grad_grad), real(0.0))
                + select(
                    state_grad_carry_grad != real(0.0),
                    select(part_3, select(part_2, state_grad_carry_grad, real(0.0)), real(0.0)),
                    real(0.0),
                )
            )
            write(OLD_GRAD_PART_GRAD, outer, old_grad_part_grad)
        return status()

    return kernel


# the gradient through the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r
#     * left[s]) % N + n % left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s])
#     for d in C)
def fft_backward_backward_state_grad_grad_span_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COUNT, RADIX, N_2, LEFT, OLD_GRAD_PART_GRAD, TURNS, STATE_GRAD_GRAD_SPAN] = operands(variant)
    [real] = map(converter, variant.types)
    running_state_grad_grad_span = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        N = scalar(0, int64)
        old_grad_part_grad_stride = scalar(1, int64)
        turns_length = scalar(2, int64)
        turns_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            radix = read(RADIX, outer, int64)
            part = radix - int64(0)
            n_2 = read(N_2, outer, int64)
            left = read(LEFT, outer, int64)
            part_3 = remainder(n_2, left)
            part_4 = n_2 - part_3
            part_5 = part_4 * radix
            narrow(int64(0), part)
            for inner in inner_steps(running_state_grad_grad_span):
                count = read(COUNT, inner, int64)
                part_2 = (count >= int64(0)) & (count < part)
                part_6 = int64(0) + count
                old_grad_part_grad = read(
                    OLD_GRAD_PART_GRAD,
                    inner,
                    real,
                    checked(
                        1,
                        inner,
                        checked(0, inner, remainder(part_5 + part_6 * left, N) + part_3, N),
                        N,
                        part_2,
                    )
                    * old_grad_part_grad_stride,
                )
                turns = read(
                    TURNS,
                    inner,
                    real,
                    checked(2, inner, remainder(part_6 * part_4, N), turns_length) * turns_stride,
                )
                feed(
                    running_state_grad_grad_span,
                    select(part_2, select(part_2, old_grad_part_grad * turns, real(0.0)), real(0.0)),
                )
            state_grad_grad_span = outcome(running_state_grad_grad_span)
            write(STATE_GRAD_GRAD_SPAN, outer, state_grad_grad_span)
        return status()

    return kernel


# the gradient through the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r
#     * left[s]) % N + n % left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s])
#     for d in C)
def fft_backward_backward_state_grad_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STATE_GRAD_GRAD_SPAN, STATE_GRAD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_state_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_state_grad_grad_sum):
                state_grad_grad_span = read(STATE_GRAD_GRAD_SPAN, inner, real)
                feed(running_state_grad_grad_sum, state_grad_grad_span)
            if save_partial_results(nest):
                continue
            state_grad_grad_sum = outcome(running_state_grad_grad_sum)
            write(STATE_GRAD_GRAD_SUM, outer, state_grad_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r
#     * left[s]) % N + n % left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s])
#     for d in C)
# the gradient that state_grad_carry has from later steps
def fft_backward_backward_state_grad_carry_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STATE_GRAD, STATE_GRAD_GRAD_SUM, S_2, STATE_GRAD_GRAD, STATE_GRAD_CARRY_GRAD_CARRY] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            state_grad = read(STATE_GRAD, outer, real)
            state_grad_grad_sum = read(STATE_GRAD_GRAD_SUM, outer, real)
            state_grad_grad = select(state_grad != real(0.0), state_grad_grad_sum, real(0.0))
            s = read(S_2, outer, int64)
            part = s - int64(-1)
            state_grad_carry_grad_carry = select(
                state_grad_grad != real(0.0),
                select((part >= int64(0)) & (part < S), state_grad_grad, real(0.0)),
                real(0.0),
            )
            write(STATE_GRAD_GRAD, outer, state_grad_grad)
            write(STATE_GRAD_CARRY_GRAD_CARRY, outer, state_grad_carry_grad_carry)
        return status()

    return kernel


# the gradient of y_grad
def fft_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STATE_GRAD_GRAD, S_2, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [inverse_2] = variant.flags
    running_y_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        inverse = scalar(0, int64)
        S = scalar(1, int64)
        N = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            part = inverse != int64(0)
            part_2 = S - int64(1)
            checked_index = checked(0, outer, part_2, S, part)
            N_as_real = real(N)
            checked_index_2 = checked(1, outer, part_2, S, logical_not(part))
            for inner in inner_steps(running_y_grad_grad_sum):
                state_grad_grad = read(STATE_GRAD_GRAD, inner, real)
                s = read(S_2, inner, int64)
                feed(
                    running_y_grad_grad_sum,
                    select(
                        state_grad_grad != real(0.0),
                        select(
                            s == checked_index,
                            state_grad_grad / N_as_real if inverse_2 else real(0.0),
                            real(0.0),
                        )
                        + select(
                            s == checked_index_2, real(0.0) if inverse_2 else state_grad_grad, real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum)
        return status()

    return kernel
