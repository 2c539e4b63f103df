# Generated from contraction/lstm.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of LSTMBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    INF, NAN, absolute, converter, int64, logical_not, maximum, minimum, select, sigmoid, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
def lstm_backward_time_nest(variant: Variant) -> Any:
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
def lstm_backward_both_nest(variant: Variant) -> Any:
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
#     lstm_backward_of_x_nest.
def lstm_backward_of_x_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, BOTH_2, OF_X_SUM, OF_X] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum = read(row_value, outer, real)
            both_2 = read(BOTH_2, outer, real)
            of_x = of_x_sum + both_2
            write(OF_X_SUM, outer, of_x_sum)
            write(OF_X, outer, of_x)
        return status()

    return kernel


def lstm_backward_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, BOTH_2, OF_X_SUM, OF_X] = operands(variant)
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
            write(OF_X_SUM, outer, of_x_sum)
            write(OF_X, outer, of_x)
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
#     else old[s, d, n, j]
def lstm_backward_hidden_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(HIDDEN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
#     else old[s, d, n, j]
def lstm_backward_hidden_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, LENGTHS, TIME, Y_GRAD, HIDDEN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        hidden_grad_part_length = scalar(2, int64)
        hidden_grad_part_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            part = lengths_is_None != int64(0)
            lengths = read(LENGTHS, outer, int64)
            checked_index = checked(0, outer, lengths, L + int64(1), logical_not(part))
            for inner in inner_steps():
                l_2 = read(L_2, inner, int64)
                part_2 = part | (l_2 < checked_index)
                time = read(TIME, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    HIDDEN_GRAD_PART,
                    inner,
                    select(part_2, y_grad, real(0.0)),
                    checked(2, inner, checked(1, inner, time, L, part_2), hidden_grad_part_length)
                    * hidden_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_r_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R, R_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r = read(R, outer, real)
            r_finite = select(absolute(r) < real(INF), r, real(0.0))
            write(R_FINITE, outer, r_finite)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_w_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, W_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, real)
            w_finite = select(absolute(w) < real(INF), w, real(0.0))
            write(W_FINITE, outer, w_finite)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_x_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_finite = select(absolute(x) < real(INF), x, real(0.0))
            write(X_FINITE, outer, x_finite)
        return status()

    return kernel


# old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def lstm_backward_old_nest(variant: Variant) -> Any:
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
#     lstm_backward_of_h_nest.
def lstm_backward_of_h_nest(variant: Variant) -> Any:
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
def lstm_backward_hidden_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, CELL_2, C0, OF_H, TIME, OF_X, PEEPHOLES, OF_H_2, OF_X_2, PEEPHOLES_2, OF_H_3, OF_X_3, OF_H_4,
        OF_X_4, PEEPHOLES_3, LENGTHS, OLD, HELD, TO_ADMIT, TO_FORGET, ADMIT, FORGET, CANDIDATE, NEW, TO_EMIT,
        CELL, HIDDEN,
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
            write(HELD, outer, held)
            write(TO_ADMIT, outer, to_admit)
            write(TO_FORGET, outer, to_forget)
            write(ADMIT, outer, admit)
            write(FORGET, outer, forget)
            write(CANDIDATE, outer, candidate)
            write(NEW, outer, new)
            write(TO_EMIT, outer, to_emit)
            write(CELL, outer, cell_3)
            write(HIDDEN, outer, hidden)
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_old_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, OLD_FINITE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old = read(OLD, outer, real)
            old_finite = select(absolute(old) < real(INF), old, real(0.0))
            write(OLD_FINITE, outer, old_finite)
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
#     else old[s, d, n, j]
# the gradient through cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     held[s, d, n, j]
# the gradient through emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d,
#     n, j])
# the gradient through to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] +
#     (peepholes[d, 1, j] * new[s, d, n, j] if peeps else 0)
# the gradient through new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] *
#     candidate[s, d, n, j], -most_cell, most_cell)
# the gradient through candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j],
#     -most, most))
# the gradient through forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d,
#     n, j], -most, most))
# the gradient through admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
# the gradient through to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] +
#     (peepholes[d, 2, j] * held[s, d, n, j] if peeps else 0)
# the gradient through to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] +
#     (peepholes[d, 0, j] * held[s, d, n, j] if peeps else 0)
# the gradient through held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
def lstm_backward_held_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, HIDDEN_GRAD_CARRY, H_GRAD, HIDDEN_GRAD_PART, CELL_GRAD_CARRY, C_GRAD, TIME, LENGTHS, TO_EMIT,
        NEW, PEEPHOLES, FORGET, HELD, ADMIT, CANDIDATE, TO_FORGET, PEEPHOLES_2, TO_ADMIT, PEEPHOLES_3,
        HIDDEN_GRAD, TO_EMIT_GRAD, CANDIDATE_GRAD, TO_FORGET_GRAD, TO_ADMIT_GRAD, HELD_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden, peeps, coupled] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        shift = scalar(1, int64)
        lengths_is_None = scalar(2, int64)
        most = scalar(3, real)
        most_cell = scalar(4, real)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            part_2 = (part >= int64(0)) & (part < L)
            hidden_grad_carry = read(HIDDEN_GRAD_CARRY, outer, real)
            part_3 = l == shift
            h_grad = read(H_GRAD, outer, real)
            hidden_grad_part = read(HIDDEN_GRAD_PART, outer, real)
            hidden_grad = (
                select(part_2, hidden_grad_carry, real(0.0))
                + select(part_3, h_grad if is_in_hidden else real(0.0), real(0.0))
                + hidden_grad_part
            )
            cell_grad_carry = read(CELL_GRAD_CARRY, outer, real)
            c_grad = read(C_GRAD, outer, real)
            cell_grad = (
                select(part_2, cell_grad_carry, real(0.0))
                + select(part_3, c_grad if is_in_hidden else real(0.0), real(0.0))
            )
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            part_4 = (lengths_is_None != int64(0)) | (time < lengths)
            emitted_grad = select(hidden_grad != real(0.0), select(part_4, hidden_grad, real(0.0)), real(0.0))
            part_5 = emitted_grad != real(0.0)
            to_emit = read(TO_EMIT, outer, real)
            part_6 = -most
            part_7 = maximum(to_emit, part_6)
            new = read(NEW, outer, real)
            part_8 = tanh(new)
            part_9 = sigmoid(minimum(part_7, most))
            to_emit_grad = select(
                part_5,
                select(
                    (most > part_7) | (most == part_7) & (-new < real(0.0)),
                    select(
                        (to_emit > part_6) | (to_emit == part_6) & (new < real(0.0)),
                        emitted_grad * part_8 * (part_9 * (real(1.0) - part_9)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            part_10 = cell_grad != real(0.0)
            peepholes = read(PEEPHOLES, outer, real)
            new_grad = (
                select(part_10, select(part_4, cell_grad, real(0.0)), real(0.0))
                + select(
                    part_5, emitted_grad * part_9 * ((real(1.0) - part_8) * (real(1.0) + part_8)), real(0.0),
                )
                + select(
                    to_emit_grad != real(0.0), to_emit_grad * peepholes if peeps else real(0.0), real(0.0),
                )
            )
            part_11 = new_grad != real(0.0)
            forget = read(FORGET, outer, real)
            held = read(HELD, outer, real)
            admit = read(ADMIT, outer, real)
            candidate = read(CANDIDATE, outer, real)
            part_12 = forget * held + admit * candidate
            part_13 = -most_cell
            part_14 = most_cell > maximum(part_12, part_13)
            part_15 = l - int64(1)
            part_16 = select((part_15 >= int64(0)) & (part_15 < L), real(0.0), real(1.0))
            part_17 = (part_12 > part_13) | (part_12 == part_13) & (part_16 * forget < real(0.0))
            candidate_grad = select(
                part_11, select(part_14, select(part_17, new_grad * admit, real(0.0)), real(0.0)), real(0.0),
            )
            forget_grad = select(
                part_11, select(part_14, select(part_17, new_grad * held, real(0.0)), real(0.0)), real(0.0),
            )
            part_18 = forget_grad != real(0.0)
            admit_grad = (
                select(
                    part_11,
                    select(part_14, select(part_17, new_grad * candidate, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(part_18, -forget_grad if coupled else real(0.0), real(0.0))
            )
            to_forget = read(TO_FORGET, outer, real)
            part_19 = maximum(to_forget, part_6)
            peepholes_2 = read(PEEPHOLES_2, outer, real)
            part_20 = part_16 * peepholes_2
            part_21 = sigmoid(minimum(part_19, most))
            to_forget_grad = select(
                part_18,
                real(0.0)
                if coupled
                else select(
                    (most > part_19) | (most == part_19) & (-part_20 < real(0.0)),
                    select(
                        (to_forget > part_6) | (to_forget == part_6) & (part_20 < real(0.0)),
                        forget_grad * (part_21 * (real(1.0) - part_21)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            to_admit = read(TO_ADMIT, outer, real)
            part_22 = maximum(to_admit, part_6)
            peepholes_3 = read(PEEPHOLES_3, outer, real)
            part_23 = part_16 * peepholes_3
            part_24 = sigmoid(minimum(part_22, most))
            to_admit_grad = select(
                admit_grad != real(0.0),
                select(
                    (most > part_22) | (most == part_22) & (-part_23 < real(0.0)),
                    select(
                        (to_admit > part_6) | (to_admit == part_6) & (part_23 < real(0.0)),
                        admit_grad * (part_24 * (real(1.0) - part_24)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            held_grad = (
                select(part_10, select(part_4, real(0.0), cell_grad), real(0.0))
                + select(
                    part_11,
                    select(part_14, select(part_17, new_grad * forget, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    to_forget_grad != real(0.0),
                    to_forget_grad * peepholes_2 if peeps else real(0.0),
                    real(0.0),
                )
                + select(
                    to_admit_grad != real(0.0),
                    to_admit_grad * peepholes_3 if peeps else real(0.0),
                    real(0.0),
                )
            )
            write(HIDDEN_GRAD, outer, hidden_grad)
            write(TO_EMIT_GRAD, outer, to_emit_grad)
            write(CANDIDATE_GRAD, outer, candidate_grad)
            write(TO_FORGET_GRAD, outer, to_forget_grad)
            write(TO_ADMIT_GRAD, outer, to_admit_grad)
            write(HELD_GRAD, outer, held_grad)
        return status()

    return kernel


# the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
def lstm_backward_of_h_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF4, TO_EMIT_GRAD, CANDIDATE_GRAD, OF_H, TIME, OF_X, TO_FORGET_GRAD, TO_ADMIT_GRAD, OF_H_2,
        OF_H_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            to_emit_grad = read(TO_EMIT_GRAD, outer, real)
            candidate_grad = read(CANDIDATE_GRAD, outer, real)
            of_h = read(OF_H, outer, real)
            time = read(TIME, outer, int64)
            of_x = read(OF_X, outer, real, checked(0, outer, time, of_x_length) * of_x_stride)
            part = of_h + of_x
            part_2 = -most
            part_3 = maximum(part, part_2)
            part_4 = tanh(minimum(part_3, most))
            to_forget_grad = read(TO_FORGET_GRAD, outer, real)
            to_admit_grad = read(TO_ADMIT_GRAD, outer, real)
            of_h_grad = (
                select(of4 == int64(1), to_emit_grad, real(0.0))
                + select(
                    of4 == int64(3),
                    select(
                        candidate_grad != real(0.0),
                        select(
                            most >= part_3,
                            select(
                                part > part_2,
                                candidate_grad * ((real(1.0) - part_4) * (real(1.0) + part_4)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(of4 == int64(2), to_forget_grad, real(0.0))
                + select(of4 == int64(0), to_admit_grad, real(0.0))
            )
            of_h_2 = read(OF_H_2, outer, real)
            of_h_grad_checked = select(
                of_h_grad != real(0.0), select(absolute(of_h_2) < real(INF), of_h_grad, real(NAN)), real(0.0),
            )
            write(OF_H_GRAD_CHECKED, outer, of_h_grad_checked)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     lstm_backward_old_grad_sum_nest.
def lstm_backward_old_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_H_GRAD_CHECKED, R_FINITE, OLD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_grad_sum):
                of_h_grad_checked = read(OF_H_GRAD_CHECKED, inner, real)
                r_finite = read(R_FINITE, inner, real)
                feed(running_old_grad_sum, of_h_grad_checked * r_finite)
            if save_partial_results(nest):
                continue
            old_grad_sum = outcome(running_old_grad_sum)
            write(OLD_GRAD_SUM, outer, old_grad_sum)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
# the gradient that cell has from later steps
def lstm_backward_cell_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM, HIDDEN_GRAD, TIME, LENGTHS, L_2, HELD_GRAD, OLD_GRAD, HIDDEN_GRAD_CARRY,
        CELL_GRAD_CARRY,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            hidden_grad = read(HIDDEN_GRAD, outer, real)
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            old_grad = (
                old_grad_sum
                + select(
                    hidden_grad != real(0.0),
                    select((lengths_is_None != int64(0)) | (time < lengths), real(0.0), hidden_grad),
                    real(0.0),
                )
            )
            l = read(L_2, outer, int64)
            part = l - int64(1)
            part_2 = (part >= int64(0)) & (part < L)
            hidden_grad_carry = select(part_2, old_grad, real(0.0))
            held_grad = read(HELD_GRAD, outer, real)
            cell_grad_carry = select(held_grad != real(0.0), select(part_2, held_grad, real(0.0)), real(0.0))
            write(OLD_GRAD, outer, old_grad)
            write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
            write(CELL_GRAD_CARRY, outer, cell_grad_carry)
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF4, TO_EMIT_GRAD, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part_length = scalar(1, int64)
        of_x_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(1)
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                to_emit_grad = read(TO_EMIT_GRAD, inner, real)
                add_to(
                    OF_X_GRAD_PART,
                    inner,
                    select(part, to_emit_grad, real(0.0)),
                    checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part_length)
                    * of_x_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF4, CANDIDATE_GRAD, OF_H, OF_X, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part__length = scalar(1, int64)
        of_x_grad_part__stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(3)
            part_3 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                candidate_grad = read(CANDIDATE_GRAD, inner, real)
                of_h = read(OF_H, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                part_2 = of_h + of_x
                part_4 = maximum(part_2, part_3)
                part_5 = tanh(minimum(part_4, most))
                add_to(
                    OF_X_GRAD_PART,
                    inner,
                    select(
                        part,
                        select(
                            candidate_grad != real(0.0),
                            select(
                                most >= part_4,
                                select(
                                    part_2 > part_3,
                                    candidate_grad * ((real(1.0) - part_5) * (real(1.0) + part_5)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(1, inner, checked_index, of_x_grad_part__length) * of_x_grad_part__stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part_3_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF4, TO_FORGET_GRAD, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part___length = scalar(1, int64)
        of_x_grad_part___stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(2)
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                to_forget_grad = read(TO_FORGET_GRAD, inner, real)
                add_to(
                    OF_X_GRAD_PART,
                    inner,
                    select(part, to_forget_grad, real(0.0)),
                    checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part___length)
                    * of_x_grad_part___stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
def lstm_backward_of_x_grad_part_4_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, OF4, TO_ADMIT_GRAD, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part____length = scalar(1, int64)
        of_x_grad_part____stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            of4 = read(OF4, outer, int64)
            part = of4 == int64(0)
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                to_admit_grad = read(TO_ADMIT_GRAD, inner, real)
                add_to(
                    OF_X_GRAD_PART,
                    inner,
                    select(part, to_admit_grad, real(0.0)),
                    checked(1, inner, checked(0, inner, time, of_x_length), of_x_grad_part____length)
                    * of_x_grad_part____stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
# the gradient through both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
def lstm_backward_both_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_X_GRAD_PART, OF_X_GRAD_PART_2, OF_X_GRAD_PART_3, OF_X_GRAD_PART_4, OF_X_SUM, OF_X_SUM_GRAD_CHECKED,
        BOTH_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_both_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_both_grad_sum):
                of_x_grad_part = read(OF_X_GRAD_PART, inner, real)
                of_x_grad_part_2 = read(OF_X_GRAD_PART_2, inner, real)
                of_x_grad_part_3 = read(OF_X_GRAD_PART_3, inner, real)
                of_x_grad_part_4 = read(OF_X_GRAD_PART_4, inner, real)
                of_x_grad = of_x_grad_part + of_x_grad_part_2 + of_x_grad_part_3 + of_x_grad_part_4
                of_x_sum = read(OF_X_SUM, inner, real)
                of_x_sum_grad_checked = select(
                    of_x_grad != real(0.0),
                    select(absolute(of_x_sum) < real(INF), of_x_grad, real(NAN)),
                    real(0.0),
                )
                write(OF_X_SUM_GRAD_CHECKED, inner, of_x_sum_grad_checked)
                feed(running_both_grad_sum, of_x_grad)
            both_grad_sum = outcome(running_both_grad_sum)
            write(BOTH_GRAD_SUM, outer, both_grad_sum)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     lstm_backward_x_grad_nest.
def lstm_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM_GRAD_CHECKED, W_FINITE, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_grad_sum):
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_x_grad_sum, of_x_sum_grad_checked * w_finite)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum)
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     lstm_backward_w_grad_nest.
def lstm_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM_GRAD_CHECKED, X_FINITE, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_grad_sum):
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_w_grad_sum, of_x_sum_grad_checked * x_finite)
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum)
        return status()

    return kernel


# the gradient of r
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     lstm_backward_r_grad_nest.
def lstm_backward_r_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_H_GRAD_CHECKED, OLD_FINITE, R_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_r_grad_sum):
                of_h_grad_checked = read(OF_H_GRAD_CHECKED, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_r_grad_sum, of_h_grad_checked * old_finite)
            if save_partial_results(nest):
                continue
            r_grad_sum = outcome(running_r_grad_sum)
            write(R_GRAD, outer, r_grad_sum)
        return status()

    return kernel


# the gradient of bias
def lstm_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, BOTH_GRAD_SUM, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            both_grad_sum = read(BOTH_GRAD_SUM, outer, real)
            write(
                BIAS_GRAD,
                outer,
                select(of2 == int64(0), both_grad_sum, real(0.0))
                + select(of2 == int64(1), both_grad_sum, real(0.0)),
            )
        return status()

    return kernel


# the gradient of h0
# the gradient of c0
def lstm_backward_c0_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, OLD_GRAD, HELD_GRAD, H_GRAD, C_GRAD, H0_GRAD, C0_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags
    running_h0_grad_sum = reducer(variant, 0, "sum", real)
    running_c0_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            h_grad = read(H_GRAD, outer, real)
            c_grad = read(C_GRAD, outer, real)
            for inner in inner_steps(running_h0_grad_sum, running_c0_grad_sum):
                l = read(L_2, inner, int64)
                part = l - int64(1)
                part_2 = (part >= int64(0)) & (part < L)
                old_grad = read(OLD_GRAD, inner, real)
                held_grad = read(HELD_GRAD, inner, real)
                feed(running_h0_grad_sum, select(part_2, real(0.0), old_grad))
                feed(
                    running_c0_grad_sum,
                    select(held_grad != real(0.0), select(part_2, real(0.0), held_grad), real(0.0)),
                )
            if save_partial_results(nest):
                continue
            h0_grad_sum = outcome(running_h0_grad_sum)
            c0_grad_sum = outcome(running_c0_grad_sum)
            write(H0_GRAD, outer, (real(0.0) if is_in_hidden else h_grad) + h0_grad_sum)
            write(C0_GRAD, outer, (real(0.0) if is_in_hidden else c_grad) + c0_grad_sum)
        return status()

    return kernel


# the gradient of peepholes
def lstm_backward_peepholes_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF3, TO_EMIT_GRAD, NEW, TO_FORGET_GRAD, HELD, TO_ADMIT_GRAD, PEEPHOLES_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [peeps] = variant.flags
    running_peepholes_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of3 = read(OF3, outer, int64)
            part = of3 == int64(1)
            part_2 = of3 == int64(2)
            part_3 = of3 == int64(0)
            for inner in inner_steps(running_peepholes_grad_sum):
                to_emit_grad = read(TO_EMIT_GRAD, inner, real)
                new = read(NEW, inner, real)
                to_forget_grad = read(TO_FORGET_GRAD, inner, real)
                held = read(HELD, inner, real)
                to_admit_grad = read(TO_ADMIT_GRAD, inner, real)
                feed(
                    running_peepholes_grad_sum,
                    select(
                        part,
                        select(
                            to_emit_grad != real(0.0), to_emit_grad * new if peeps else real(0.0), real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_2,
                        select(
                            to_forget_grad != real(0.0),
                            to_forget_grad * held if peeps else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(
                        part_3,
                        select(
                            to_admit_grad != real(0.0),
                            to_admit_grad * held if peeps else real(0.0),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            peepholes_grad_sum = outcome(running_peepholes_grad_sum)
            write(PEEPHOLES_GRAD, outer, peepholes_grad_sum)
        return status()

    return kernel
