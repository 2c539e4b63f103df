# Generated from contraction/fft.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Fft."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, remainder, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place, within_spans
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
def fft_old_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, S_2: GridOperand, STATE: GridOperand, X: GridOperand, OLD: GridOperand, S: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        s = int64(read(S_2, outer))
        part = s - int64(1)
        state = real(read(STATE, outer))
        x = real(read(X, outer))
        old = select((part >= int64(0)) & (part < S), state, x)
        write(OLD, outer, old)

    return kernel


# state[s, n, c, b] = sum( old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n % left[s], d, b] *
#     turns[r * (n - n % left[s]) % N, c, d] for r in range(radix[s]) for d in C)
def fft_state_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, N_2: GridOperand, LEFT: GridOperand, RADIX: GridOperand, COUNT: GridOperand,
        OLD: GridOperand, TURNS: GridOperand, STATE: GridOperand, N: ThreadTile, old_stride: ThreadTile,
        turns_length: ThreadTile, turns_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        n = int64(read(N_2, outer))
        left = int64(read(LEFT, outer))
        part = remainder(n, left)
        part_2 = n - part
        radix = int64(read(RADIX, outer))
        part_3 = part_2 * radix
        part_5 = radix - int64(0)
        spans = within_spans(outer, int64(0), part_5)
        running_state = start(outer, "sum", real)
        for step in range(inner_steps(spans, 0)):
            inner = inner_place(spans, step)
            count = int64(read(COUNT, inner))
            part_4 = int64(0) + count
            old = real(
                read(
                    OLD,
                    inner,
                    checked(0, inner, remainder(part_3 + part_4 * left, N) + part, N) * old_stride,
                ),
            )
            turns = real(
                read(
                    TURNS,
                    inner,
                    checked(1, inner, remainder(part_4 * part_2, N), turns_length) * turns_stride,
                ),
            )
            running_state = feed(running_state, inner, old * turns)
        state = outcome(running_state, outer, 0, 0)
        write(STATE, outer, state)

    return kernel


# y[b, n, c] = state[-1, n, c, b] / N if inverse else state[-1, n, c, b]
def fft_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [inverse_2] = variant.flags

    def kernel(
        nest: GridNest, STATE: GridOperand, STATE_2: GridOperand, Y: GridOperand, inverse: ThreadTile,
        S: ThreadTile, state_stride: ThreadTile, N: ThreadTile, state_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = inverse != int64(0)
        part_2 = S - int64(1)
        state = real(read(STATE, outer, checked(0, outer, part_2, S, part) * state_stride))
        state_2 = real(read(STATE_2, outer, checked(1, outer, part_2, S, logical_not(part)) * state_stride_2))
        write(Y, outer, state / real(N) if inverse_2 else state_2)

    return kernel
