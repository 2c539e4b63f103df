# Generated from contraction/lstm.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of LSTM."""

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
def lstm_time_nest(variant: Variant) -> Any:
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


# both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
def lstm_both_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BIAS, BIAS_2, BOTH] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            bias = read(BIAS, outer, real)
            bias_2 = read(BIAS_2, outer, real)
            both_2 = bias + bias_2
            write(BOTH, outer, both_2)
        return status()

    return kernel


# of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     lstm_of_x_nest.
def lstm_of_x_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BOTH_2, OF_X] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum = read(row_value, outer, real)
            both_2 = read(BOTH_2, outer, real)
            of_x = of_x_sum + both_2
            write(OF_X, outer, of_x)
        return status()

    return kernel


def lstm_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, BOTH_2, OF_X] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            both_2 = read(BOTH_2, outer, real)
            for inner in inner_steps(running_of_x_sum):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_of_x_sum, x * w)
            if save_partial_results(nest):
                continue
            of_x_sum = outcome(running_of_x_sum)
            of_x = of_x_sum + both_2
            write(OF_X, outer, of_x)
        return status()

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_old_nest(variant: Variant) -> Any:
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


# of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     lstm_of_h_nest.
def lstm_of_h_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, OF_H] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_h = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_h):
                old = read(OLD, inner, real)
                r = read(R, inner, real)
                feed(running_of_h, old * r)
            if save_partial_results(nest):
                continue
            of_h = outcome(running_of_h)
            write(OF_H, outer, of_h)
        return status()

    return kernel


# held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
# to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] + (peepholes[d, 0, j] * held[s, d,
#     n, j] if peeps else 0)
# to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] + (peepholes[d, 2, j] * held[s,
#     d, n, j] if peeps else 0)
# admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
# forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d, n, j], -most, most))
# candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j], -most, most))
# new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] * candidate[s, d, n, j],
#     -most_cell, most_cell)
# to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] + (peepholes[d, 1, j] * new[s, d,
#     n, j] if peeps else 0)
# emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d, n, j])
# cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else held[s, d, n, j]
# hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
def lstm_hidden_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, CELL_2, C0, OF_H, TIME, OF_X, PEEPHOLES, OF_H_2, OF_X_2, PEEPHOLES_2, OF_H_3, OF_X_3, OF_H_4,
        OF_X_4, PEEPHOLES_3, LENGTHS, OLD, CELL, HIDDEN,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps, coupled] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        of_x_stride = scalar(1, int64)
        of_x_stride_2 = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride_3 = scalar(4, int64)
        most_cell = scalar(5, real)
        of_x_stride_4 = scalar(6, int64)
        lengths_is_None = scalar(7, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            cell_2 = read(CELL_2, outer, real)
            c0 = read(C0, outer, real)
            held = select((part >= int64(0)) & (part < L), cell_2, c0)
            of_h = read(OF_H, outer, real)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, L)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            peepholes = read(PEEPHOLES, outer, real)
            to_admit = of_h + of_x + (peepholes * held if peeps else real(0.0))
            of_h_2 = read(OF_H_2, outer, real)
            of_x_2 = read(OF_X_2, outer, real, checked_index * of_x_stride_2)
            peepholes_2 = read(PEEPHOLES_2, outer, real)
            to_forget = of_h_2 + of_x_2 + (peepholes_2 * held if peeps else real(0.0))
            part_2 = -most
            admit = sigmoid(minimum(maximum(to_admit, part_2), most))
            forget = real(1.0) - admit if coupled else sigmoid(minimum(maximum(to_forget, part_2), most))
            of_h_3 = read(OF_H_3, outer, real)
            of_x_3 = read(OF_X_3, outer, real, checked_index * of_x_stride_3)
            candidate = tanh(minimum(maximum(of_h_3 + of_x_3, part_2), most))
            new = minimum(maximum(forget * held + admit * candidate, -most_cell), most_cell)
            of_h_4 = read(OF_H_4, outer, real)
            of_x_4 = read(OF_X_4, outer, real, checked_index * of_x_stride_4)
            peepholes_3 = read(PEEPHOLES_3, outer, real)
            to_emit = of_h_4 + of_x_4 + (peepholes_3 * new if peeps else real(0.0))
            emitted = sigmoid(minimum(maximum(to_emit, part_2), most)) * tanh(new)
            lengths = read(LENGTHS, outer, int64)
            part_3 = (lengths_is_None != int64(0)) | (time < lengths)
            cell_3 = select(part_3, new, held)
            old = read(OLD, outer, real)
            hidden = select(part_3, emitted, old)
            write(CELL, outer, cell_3)
            write(HIDDEN, outer, hidden)
        return status()

    return kernel


# y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
def lstm_y_nest(variant: Variant) -> Any:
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
# c[d, n, j] = padded(cell[L - 1, d, n, j], c0[d, n, j])
def lstm_c_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN, H0, CELL_2, C0, H, C] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            hidden = read(HIDDEN, outer, real)
            h0 = read(H0, outer, real)
            cell_2 = read(CELL_2, outer, real)
            c0 = read(C0, outer, real)
            write(H, outer, hidden if is_in_hidden else h0)
            write(C, outer, cell_2 if is_in_hidden else c0)
        return status()

    return kernel
