# Generated from contraction/rnn.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of RNN."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, maximum, minimum, select, tanh
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
def rnn_time_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [D, L_2, TIME] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        direction_is_reverse = scalar(0, int64)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            d = read(D, outer, int64)
            l = read(L_2, outer, int64)
            time = select((direction_is_reverse != int64(0)) | (d == int64(1)), L - int64(1) - l, l)
            write(TIME, outer, time)
        return status()

    return kernel


# of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d, 1, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_of_x_nest.
def rnn_of_x_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS, BIAS_2, OF_X] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum = read(row_value, outer, real)
            bias = read(BIAS, outer, real)
            bias_2 = read(BIAS_2, outer, real)
            of_x = of_x_sum + (bias + bias_2)
            write(OF_X, outer, of_x)
        return status()

    return kernel


def rnn_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, BIAS, BIAS_2, OF_X] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            bias_2 = read(BIAS_2, outer, real)
            for inner in inner_steps(running_of_x_sum):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_of_x_sum, x * w)
            if save_partial_results(nest):
                continue
            of_x_sum = outcome(running_of_x_sum)
            of_x = of_x_sum + (bias + bias_2)
            write(OF_X, outer, of_x)
        return status()

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_old_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, HIDDEN, H0, OLD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            hidden = read(HIDDEN, outer, real)
            h0 = read(H0, outer, real)
            old = select((part >= int64(0)) & (part < L), hidden, h0)
            write(OLD, outer, old)
        return status()

    return kernel


# total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s, d], n, d, j], -most,
#     most)
# new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d, n, j], 0)
# hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
def rnn_hidden_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, TIME, OF_X, LENGTHS, OLD_2, HIDDEN] = operands(variant)
    [real] = map(converter, variant.types)
    [activation_is_tanh] = variant.flags
    running_total_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_stride = scalar(1, int64)
        most = scalar(2, real)
        lengths_is_None = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            time = read(TIME, outer, int64)
            of_x = read(OF_X, outer, real, checked(0, outer, time, of_x_length) * of_x_stride)
            lengths = read(LENGTHS, outer, int64)
            old_2 = read(OLD_2, outer, real)
            for inner in inner_steps(running_total_sum):
                old = read(OLD, inner, real)
                r = read(R, inner, real)
                feed(running_total_sum, old * r)
            if save_partial_results(nest):
                continue
            total_sum = outcome(running_total_sum)
            total = minimum(maximum(total_sum + of_x, -most), most)
            new = tanh(total) if activation_is_tanh else maximum(total, real(0.0))
            hidden = select((lengths_is_None != int64(0)) | (time < lengths), new, old_2)
            write(HIDDEN, outer, hidden)
        return status()

    return kernel


# y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
def rnn_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, LENGTHS, TIME, HIDDEN, Y] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        hidden_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            part = lengths_is_None != int64(0)
            l = read(L_2, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            part_2 = part | (l < checked(0, outer, lengths, L + int64(1), logical_not(part)))
            time = read(TIME, outer, int64)
            hidden = read(HIDDEN, outer, real, checked(1, outer, time, L, part_2) * hidden_stride)
            write(Y, outer, select(part_2, hidden, real(0.0)))
        return status()

    return kernel


# h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])
def rnn_h_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN, H0, H] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            hidden = read(HIDDEN, outer, real)
            h0 = read(H0, outer, real)
            write(H, outer, hidden if is_in_hidden else h0)
        return status()

    return kernel
