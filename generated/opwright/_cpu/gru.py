# Generated from contraction/gru.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of GRU."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    converter, int64, logical_not, maximum, minimum, select, sigmoid, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
def gru_time_nest(variant: Variant) -> Any:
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


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_of_x_nest.
def gru_of_x_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS, OF_X] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum = read(row_value, outer, real)
            bias = read(BIAS, outer, real)
            of_x = of_x_sum + bias
            write(OF_X, outer, of_x)
        return status()

    return kernel


def gru_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, BIAS, OF_X] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_of_x_sum):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_of_x_sum, x * w)
            if save_partial_results(nest):
                continue
            of_x_sum = outcome(running_of_x_sum)
            of_x = of_x_sum + bias
            write(OF_X, outer, of_x)
        return status()

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def gru_old_nest(variant: Variant) -> Any:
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


# of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     gru_of_h_nest.
def gru_of_h_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BIAS, OF_H] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_h_sum = read(row_value, outer, real)
            bias = read(BIAS, outer, real)
            of_h = of_h_sum + bias
            write(OF_H, outer, of_h)
        return status()

    return kernel


def gru_of_h_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, BIAS, OF_H] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_h_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            for inner in inner_steps(running_of_h_sum):
                old = read(OLD, inner, real)
                r = read(R, inner, real)
                feed(running_of_h_sum, old * r)
            if save_partial_results(nest):
                continue
            of_h_sum = outcome(running_of_h_sum)
            of_h = of_h_sum + bias
            write(OF_H, outer, of_h)
        return status()

    return kernel


# reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j], -most, most))
# kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
def gru_kept_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF_X, OF_H, OLD, RESET, KEPT] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_stride = scalar(1, int64)
        most = scalar(2, real)
        for outer in outer_steps(lo, hi):
            time = read(TIME, outer, int64)
            of_x = read(OF_X, outer, real, checked(0, outer, time, of_x_length) * of_x_stride)
            of_h = read(OF_H, outer, real)
            reset = sigmoid(minimum(maximum(of_x + of_h, -most), most))
            old = read(OLD, outer, real)
            kept_2 = reset * old
            write(RESET, outer, reset)
            write(KEPT, outer, kept_2)
        return status()

    return kernel


# past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else sum(kept[s, d, n, k] *
#     r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
# to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most, most)
# candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j], -most, most))
# new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] + sigmoid(to_update[s, d, n, j]) *
#     old[s, d, n, j]
# hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
def gru_hidden_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [KEPT_2, R, RESET, OF_H, BIAS, TIME, OF_X, OF_H_2, OF_X_2, OLD, LENGTHS, HIDDEN] = operands(variant)
    [real] = map(converter, variant.types)
    [resets_product] = variant.flags
    running_past_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_stride = scalar(1, int64)
        most = scalar(2, real)
        of_x_stride_2 = scalar(3, int64)
        lengths_is_None = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            reset = read(RESET, outer, real)
            of_h = read(OF_H, outer, real)
            bias = read(BIAS, outer, real)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            of_h_2 = read(OF_H_2, outer, real)
            part = -most
            to_update = minimum(maximum(of_x + of_h_2, part), most)
            of_x_2 = read(OF_X_2, outer, real, checked_index * of_x_stride_2)
            old = read(OLD, outer, real)
            lengths = read(LENGTHS, outer, int64)
            for inner in inner_steps(running_past_sum):
                kept_2 = read(KEPT_2, inner, real)
                r = read(R, inner, real)
                feed(running_past_sum, kept_2 * r)
            if save_partial_results(nest):
                continue
            past_sum = outcome(running_past_sum)
            past = reset * of_h if resets_product else past_sum + bias
            candidate = tanh(minimum(maximum(of_x_2 + past, part), most))
            new = sigmoid(-to_update) * candidate + sigmoid(to_update) * old
            hidden = select((lengths_is_None != int64(0)) | (time < lengths), new, old)
            write(HIDDEN, outer, hidden)
        return status()

    return kernel


# y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
def gru_y_nest(variant: Variant) -> Any:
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
def gru_h_nest(variant: Variant) -> Any:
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
