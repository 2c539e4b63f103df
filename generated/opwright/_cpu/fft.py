# Generated from contraction/fft.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Fft."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, remainder, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, narrow, open_nest, operands, outcome, outer_steps, read, reducer,
    scalar, status, write,
)


# old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_old_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [S_2, STATE, X, OLD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        S = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            s = read(S_2, outer, int64)
            part = s - int64(1)
            state = read(STATE, outer, real)
            x = read(X, outer, real)
            old = select((part >= int64(0)) & (part < S), state, x)
            write(OLD, outer, old)
        return status()

    return kernel


# state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n % left[s], d, b] *
#     turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
def fft_state_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [N_2, LEFT, RADIX, COUNT, OLD, TURNS, STATE] = operands(variant)
    [real] = map(converter, variant.types)
    running_state = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        N = scalar(0, int64)
        old_stride = scalar(1, int64)
        turns_length = scalar(2, int64)
        turns_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            n = read(N_2, outer, int64)
            left = read(LEFT, outer, int64)
            part = remainder(n, left)
            part_2 = n - part
            radix = read(RADIX, outer, int64)
            part_3 = part_2 * radix
            part_5 = radix - int64(0)
            narrow(int64(0), part_5)
            for inner in inner_steps(running_state):
                count = read(COUNT, inner, int64)
                part_4 = int64(0) + count
                old = read(
                    OLD,
                    inner,
                    real,
                    checked(0, inner, remainder(part_3 + part_4 * left, N) + part, N) * old_stride,
                )
                turns = read(
                    TURNS,
                    inner,
                    real,
                    checked(1, inner, remainder(part_4 * part_2, N), turns_length) * turns_stride,
                )
                feed(running_state, old * turns)
            state = outcome(running_state)
            write(STATE, outer, state)
        return status()

    return kernel


# y[b, n, c] = state[-1, n, c, b] / N if inverse else state[-1, n, c, b]
def fft_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STATE, STATE_2, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [inverse_2] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        inverse = scalar(0, int64)
        S = scalar(1, int64)
        state_stride = scalar(2, int64)
        N = scalar(3, int64)
        state_stride_2 = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            part = inverse != int64(0)
            part_2 = S - int64(1)
            state = read(STATE, outer, real, checked(0, outer, part_2, S, part) * state_stride)
            state_2 = read(
                STATE_2, outer, real, checked(1, outer, part_2, S, logical_not(part)) * state_stride_2,
            )
            write(Y, outer, state / real(N) if inverse_2 else state_2)
        return status()

    return kernel
