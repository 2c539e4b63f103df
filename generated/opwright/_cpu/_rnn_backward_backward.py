# Generated from contraction/rnn.yaml by templates/cpu/{nest,contraction}.py.j2. Do not edit.
"""The CPU kernels of RNNBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import (
    INF, NAN, absolute, converter, int64, logical_not, maximum, minimum, select, tanh,
)
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
def rnn_backward_backward_time_nest(variant: Variant) -> Any:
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
#     rnn_backward_backward_of_x_sum_nest.
def rnn_backward_backward_of_x_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, W, OF_X_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_sum):
                x = read(X, inner, real)
                w = read(W, inner, real)
                feed(running_of_x_sum, x * w)
            if save_partial_results(nest):
                continue
            of_x_sum = outcome(running_of_x_sum)
            write(OF_X_SUM, outer, of_x_sum)
        return status()

    return kernel


# of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM, BIAS, BIAS_2, OF_X] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum = read(OF_X_SUM, outer, real)
            bias = read(BIAS, outer, real)
            bias_2 = read(BIAS_2, outer, real)
            of_x = of_x_sum + (bias + bias_2)
            write(OF_X, outer, of_x)
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def rnn_backward_backward_hidden_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(HIDDEN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
def rnn_backward_backward_hidden_grad_part_nest(variant: Variant) -> Any:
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


# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_r_finite_nest(variant: Variant) -> Any:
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


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_w_finite_nest(variant: Variant) -> Any:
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


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_x_finite_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_of_x_sum_grad_checked_grad_sum_nest.
def rnn_backward_backward_of_x_sum_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, X_FINITE, OF_X_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_sum_grad_checked_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_of_x_sum_grad_checked_grad_sum, w_grad_grad * x_finite)
            if save_partial_results(nest):
                continue
            of_x_sum_grad_checked_grad_sum = outcome(running_of_x_sum_grad_checked_grad_sum)
            write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_of_x_sum_grad_checked_grad_sum_2_nest.
def rnn_backward_backward_of_x_sum_grad_checked_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, W_FINITE, OF_X_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_of_x_sum_grad_checked_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_of_x_sum_grad_checked_grad_sum, x_grad_grad * w_finite)
            if save_partial_results(nest):
                continue
            of_x_sum_grad_checked_grad_sum = outcome(running_of_x_sum_grad_checked_grad_sum)
            write(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, of_x_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_grad_part_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_X_SUM_GRAD_CHECKED_GRAD_SUM, OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2, OF2, BIAS_GRAD_GRAD,
        OF_X_SUM_GRAD_CHECKED_GRAD, OF_X_GRAD_PART_GRAD_SUM,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_of_x_grad_part_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_sum_grad_checked_grad_sum = read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM, outer, real)
            of_x_sum_grad_checked_grad_sum_2 = read(OF_X_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            of_x_sum_grad_checked_grad = of_x_sum_grad_checked_grad_sum + of_x_sum_grad_checked_grad_sum_2
            for inner in inner_steps(running_of_x_grad_part_grad_sum):
                of2 = read(OF2, inner, int64)
                bias_grad_grad = read(BIAS_GRAD_GRAD, inner, real)
                feed(
                    running_of_x_grad_part_grad_sum,
                    select(of2 == int64(0), bias_grad_grad, real(0.0))
                    + select(of2 == int64(1), bias_grad_grad, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            of_x_grad_part_grad_sum = outcome(running_of_x_grad_part_grad_sum)
            write(OF_X_SUM_GRAD_CHECKED_GRAD, outer, of_x_sum_grad_checked_grad)
            write(OF_X_GRAD_PART_GRAD_SUM, outer, of_x_grad_part_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_r_finite_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_FINITE, R, R_FINITE_FINITE, R_FINITE_2] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r_finite = read(R_FINITE, outer, real)
            r_finite_finite = select(absolute(r_finite) < real(INF), r_finite, real(0.0))
            r = read(R, outer, real)
            r_finite_2 = select(absolute(r) < real(INF), r, real(0.0))
            write(R_FINITE_FINITE, outer, r_finite_finite)
            write(R_FINITE_2, outer, r_finite_2)
        return status()

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_w_finite_2_nest(variant: Variant) -> Any:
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


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_x_finite_2_nest(variant: Variant) -> Any:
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
def rnn_backward_backward_old_nest(variant: Variant) -> Any:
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
def rnn_backward_backward_hidden_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD, R, TIME, OF_X, LENGTHS, OLD_2, TOTAL_SUM, TOTAL, HIDDEN] = operands(variant)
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
            write(TOTAL_SUM, outer, total_sum)
            write(TOTAL, outer, total)
            write(HIDDEN, outer, hidden)
        return status()

    return kernel


# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_old_finite_nest(variant: Variant) -> Any:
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


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_total_sum_grad_checked_grad_sum_nest.
def rnn_backward_backward_total_sum_grad_checked_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_GRAD_GRAD, OLD_FINITE, TOTAL_SUM_GRAD_CHECKED_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_total_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_total_sum_grad_checked_grad_sum):
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_total_sum_grad_checked_grad_sum, r_grad_grad * old_finite)
            if save_partial_results(nest):
                continue
            total_sum_grad_checked_grad_sum = outcome(running_total_sum_grad_checked_grad_sum)
            write(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM, outer, total_sum_grad_checked_grad_sum)
        return status()

    return kernel


# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_old_finite_2_nest(variant: Variant) -> Any:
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


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
# the gradient through new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d,
#     n, j], 0)
# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_total_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, HIDDEN_GRAD_CARRY, H_GRAD, HIDDEN_GRAD_PART, TIME, LENGTHS, TOTAL, TOTAL_SUM, OF_X, HIDDEN_GRAD,
        NEW_GRAD, TOTAL_GRAD, TOTAL_SUM_GRAD, TOTAL_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden, activation_is_tanh] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        shift = scalar(1, int64)
        lengths_is_None = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            hidden_grad_carry = read(HIDDEN_GRAD_CARRY, outer, real)
            h_grad = read(H_GRAD, outer, real)
            hidden_grad_part = read(HIDDEN_GRAD_PART, outer, real)
            hidden_grad = (
                select((part >= int64(0)) & (part < L), hidden_grad_carry, real(0.0))
                + select(l == shift, h_grad if is_in_hidden else real(0.0), real(0.0))
                + hidden_grad_part
            )
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            new_grad = select(
                hidden_grad != real(0.0),
                select((lengths_is_None != int64(0)) | (time < lengths), hidden_grad, real(0.0)),
                real(0.0),
            )
            total = read(TOTAL, outer, real)
            part_2 = tanh(total)
            total_grad = select(
                new_grad != real(0.0),
                (
                    new_grad * ((real(1.0) - part_2) * (real(1.0) + part_2))
                    if activation_is_tanh
                    else real(0.0)
                )
                + (real(0.0) if activation_is_tanh else select(total > real(0.0), new_grad, real(0.0))),
                real(0.0),
            )
            total_sum = read(TOTAL_SUM, outer, real)
            of_x = read(OF_X, outer, real, checked(0, outer, time, L) * of_x_stride)
            part_3 = total_sum + of_x
            part_4 = -most
            total_sum_grad = select(
                total_grad != real(0.0),
                select(
                    most >= maximum(part_3, part_4),
                    select(part_3 > part_4, total_grad, real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            total_sum_grad_checked = select(
                total_sum_grad != real(0.0),
                select(absolute(total_sum) < real(INF), total_sum_grad, real(NAN)),
                real(0.0),
            )
            write(HIDDEN_GRAD, outer, hidden_grad)
            write(NEW_GRAD, outer, new_grad)
            write(TOTAL_GRAD, outer, total_grad)
            write(TOTAL_SUM_GRAD, outer, total_sum_grad)
            write(TOTAL_SUM_GRAD_CHECKED, outer, total_sum_grad_checked)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_old_grad_sum_nest.
def rnn_backward_backward_old_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, R_FINITE, OLD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_grad_sum):
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                r_finite = read(R_FINITE, inner, real)
                feed(running_old_grad_sum, total_sum_grad_checked * r_finite)
            if save_partial_results(nest):
                continue
            old_grad_sum = outcome(running_old_grad_sum)
            write(OLD_GRAD_SUM, outer, old_grad_sum)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_total_sum_grad_checked_finite_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM, HIDDEN_GRAD, TIME, LENGTHS, L_2, TOTAL_SUM_GRAD_CHECKED, HIDDEN_GRAD_CARRY,
        TOTAL_SUM_GRAD_CHECKED_FINITE,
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
            hidden_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
            total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, outer, real)
            total_sum_grad_checked_finite = select(
                absolute(total_sum_grad_checked) < real(INF), total_sum_grad_checked, real(0.0),
            )
            write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
            write(TOTAL_SUM_GRAD_CHECKED_FINITE, outer, total_sum_grad_checked_finite)
        return status()

    return kernel


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_old_finite_grad_sum_nest.
def rnn_backward_backward_old_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [R_GRAD_GRAD, TOTAL_SUM_GRAD_CHECKED, OLD_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_finite_grad_sum):
                r_grad_grad = read(R_GRAD_GRAD, inner, real)
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                feed(running_old_finite_grad_sum, r_grad_grad * total_sum_grad_checked)
            if save_partial_results(nest):
                continue
            old_finite_grad_sum = outcome(running_old_finite_grad_sum)
            write(OLD_FINITE_GRAD_SUM, outer, old_finite_grad_sum)
        return status()

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, TOTAL_GRAD, TOTAL_SUM, OF_X, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part_length = scalar(1, int64)
        of_x_grad_part_stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            part_2 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                total_grad = read(TOTAL_GRAD, inner, real)
                total_sum = read(TOTAL_SUM, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                part = total_sum + of_x
                add_to(
                    OF_X_GRAD_PART,
                    inner,
                    select(
                        total_grad != real(0.0),
                        select(
                            most >= maximum(part, part_2),
                            select(part > part_2, total_grad, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(1, inner, checked_index, of_x_grad_part_length) * of_x_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART, OF_X_SUM, OF_X_SUM_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_grad_part = read(OF_X_GRAD_PART, outer, real)
            of_x_sum = read(OF_X_SUM, outer, real)
            of_x_sum_grad_checked = select(
                of_x_grad_part != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_grad_part, real(NAN)),
                real(0.0),
            )
            write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_x_finite_grad_sum_nest.
def rnn_backward_backward_x_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_GRAD_GRAD, OF_X_SUM_GRAD_CHECKED, X_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_x_finite_grad_sum):
                w_grad_grad = read(W_GRAD_GRAD, inner, real)
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                feed(running_x_finite_grad_sum, w_grad_grad * of_x_sum_grad_checked)
            if save_partial_results(nest):
                continue
            x_finite_grad_sum = outcome(running_x_finite_grad_sum)
            write(X_FINITE_GRAD_SUM, outer, x_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_w_finite_grad_sum_nest.
def rnn_backward_backward_w_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, OF_X_SUM_GRAD_CHECKED, W_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_w_finite_grad_sum):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                feed(running_w_finite_grad_sum, x_grad_grad * of_x_sum_grad_checked)
            if save_partial_results(nest):
                continue
            w_finite_grad_sum = outcome(running_w_finite_grad_sum)
            write(W_FINITE_GRAD_SUM, outer, w_finite_grad_sum)
        return status()

    return kernel


# the gradient through the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) +
#     (bias[d, 0, j] + bias[d, 1, j])
def rnn_backward_backward_of_x_grad_part_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF_X_GRAD_PART_GRAD_SUM, OF_X_GRAD_PART, OF_X_SUM, OF_X_SUM_GRAD_CHECKED_GRAD, OF_X_GRAD_PART_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_grad_part_grad_sum = read(OF_X_GRAD_PART_GRAD_SUM, outer, real)
            of_x_grad_part = read(OF_X_GRAD_PART, outer, real)
            of_x_sum = read(OF_X_SUM, outer, real)
            of_x_sum_grad_checked_grad = read(OF_X_SUM_GRAD_CHECKED_GRAD, outer, real)
            of_x_grad_part_grad = (
                of_x_grad_part_grad_sum
                + select(
                    of_x_grad_part != real(0.0),
                    select(absolute(of_x_sum) < real(INF), of_x_sum_grad_checked_grad, real(0.0)),
                    real(0.0),
                )
            )
            write(OF_X_GRAD_PART_GRAD, outer, of_x_grad_part_grad)
        return status()

    return kernel


# the gradient through the gradient that hidden has from later steps
# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_old_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, HIDDEN_GRAD_CARRY_GRAD_CARRY, H0_GRAD_GRAD, OLD_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(1)
            part_2 = (part >= int64(0)) & (part < L)
            hidden_grad_carry_grad_carry = read(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer, real)
            hidden_grad_carry_grad = select(part_2, hidden_grad_carry_grad_carry, real(0.0))
            h0_grad_grad = read(H0_GRAD_GRAD, outer, real)
            old_grad_grad = (
                select(part_2, real(0.0), h0_grad_grad)
                + select(
                    hidden_grad_carry_grad != real(0.0),
                    select(part_2, hidden_grad_carry_grad, real(0.0)),
                    real(0.0),
                )
            )
            write(OLD_GRAD_GRAD, outer, old_grad_grad)
        return status()

    return kernel


# the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
def rnn_backward_backward_old_grad_sum_grad_checked_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_GRAD, OLD_GRAD_SUM, OLD_GRAD_SUM_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            old_grad_grad = read(OLD_GRAD_GRAD, outer, real)
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            old_grad_sum_grad_checked = select(
                old_grad_grad != real(0.0),
                select(absolute(old_grad_sum) < real(INF), old_grad_grad, real(NAN)),
                real(0.0),
            )
            write(OLD_GRAD_SUM_GRAD_CHECKED, outer, old_grad_sum_grad_checked)
        return status()

    return kernel


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
# the gradient through the gradient through new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh"
#     else max(total[s, d, n, j], 0)
# the gradient through the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s,
#     d] < lengths[n] else old[s, d, n, j]
# the gradient that hidden_grad_carry has from later steps
def rnn_backward_backward_hidden_grad_carry_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM_GRAD_CHECKED, R_FINITE_FINITE, TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2, TOTAL_SUM_GRAD,
        TOTAL_SUM, TOTAL_GRAD, TIME, OF_X, OF_X_GRAD_PART_GRAD, NEW_GRAD, TOTAL, OLD_GRAD_GRAD, HIDDEN_GRAD,
        LENGTHS, L, TOTAL_GRAD_GRAD, HIDDEN_GRAD_GRAD, HIDDEN_GRAD_CARRY_GRAD_CARRY,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [activation_is_tanh] = variant.flags
    running_total_sum_grad_checked_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        most = scalar(0, real)
        of_x_length = scalar(1, int64)
        of_x_stride = scalar(2, int64)
        of_x_grad_part_grad_stride = scalar(3, int64)
        lengths_is_None = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            total_sum_grad_checked_grad_sum_2 = read(TOTAL_SUM_GRAD_CHECKED_GRAD_SUM_2, outer, real)
            total_sum_grad = read(TOTAL_SUM_GRAD, outer, real)
            total_sum = read(TOTAL_SUM, outer, real)
            total_grad = read(TOTAL_GRAD, outer, real)
            part = total_grad != real(0.0)
            time = read(TIME, outer, int64)
            checked_index = checked(0, outer, time, of_x_length)
            of_x = read(OF_X, outer, real, checked_index * of_x_stride)
            part_2 = total_sum + of_x
            part_3 = -most
            part_4 = most >= maximum(part_2, part_3)
            part_5 = part_2 > part_3
            of_x_grad_part_grad = read(
                OF_X_GRAD_PART_GRAD,
                outer,
                real,
                checked(1, outer, checked_index, of_x_length) * of_x_grad_part_grad_stride,
            )
            new_grad = read(NEW_GRAD, outer, real)
            total = read(TOTAL, outer, real)
            part_6 = tanh(total)
            old_grad_grad = read(OLD_GRAD_GRAD, outer, real)
            hidden_grad = read(HIDDEN_GRAD, outer, real)
            part_7 = hidden_grad != real(0.0)
            lengths = read(LENGTHS, outer, int64)
            part_8 = (lengths_is_None != int64(0)) | (time < lengths)
            l = read(L, outer, int64)
            part_9 = l - int64(-1)
            for inner in inner_steps(running_total_sum_grad_checked_grad_sum):
                old_grad_sum_grad_checked = read(OLD_GRAD_SUM_GRAD_CHECKED, inner, real)
                r_finite_finite = read(R_FINITE_FINITE, inner, real)
                feed(running_total_sum_grad_checked_grad_sum, old_grad_sum_grad_checked * r_finite_finite)
            if save_partial_results(nest):
                continue
            total_sum_grad_checked_grad_sum = outcome(running_total_sum_grad_checked_grad_sum)
            total_sum_grad_checked_grad = total_sum_grad_checked_grad_sum_2 + total_sum_grad_checked_grad_sum
            total_sum_grad_grad = select(
                total_sum_grad != real(0.0),
                select(absolute(total_sum) < real(INF), total_sum_grad_checked_grad, real(0.0)),
                real(0.0),
            )
            total_grad_grad = (
                select(
                    part,
                    select(part_4, select(part_5, of_x_grad_part_grad, real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    total_sum_grad_grad != real(0.0),
                    select(
                        part,
                        select(part_4, select(part_5, total_sum_grad_grad, real(0.0)), real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            new_grad_grad = select(
                total_grad_grad != real(0.0),
                select(
                    new_grad != real(0.0),
                    (
                        total_grad_grad * ((real(1.0) - part_6) * (real(1.0) + part_6))
                        if activation_is_tanh
                        else real(0.0)
                    )
                    + (
                        real(0.0)
                        if activation_is_tanh
                        else select(total > real(0.0), total_grad_grad, real(0.0))
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            hidden_grad_grad = (
                select(
                    old_grad_grad != real(0.0),
                    select(part_7, select(part_8, real(0.0), old_grad_grad), real(0.0)),
                    real(0.0),
                )
                + select(
                    new_grad_grad != real(0.0),
                    select(part_7, select(part_8, new_grad_grad, real(0.0)), real(0.0)),
                    real(0.0),
                )
            )
            hidden_grad_carry_grad_carry = select(
                hidden_grad_grad != real(0.0),
                select((part_9 >= int64(0)) & (part_9 < of_x_length), hidden_grad_grad, real(0.0)),
                real(0.0),
            )
            write(TOTAL_GRAD_GRAD, outer, total_grad_grad)
            write(HIDDEN_GRAD_GRAD, outer, hidden_grad_grad)
            write(HIDDEN_GRAD_CARRY_GRAD_CARRY, outer, hidden_grad_carry_grad_carry)
        return status()

    return kernel


# the gradient through the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in
#     H) + of_x[time[s, d], n, d, j], -most, most)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_r_finite_grad_sum_nest.
def rnn_backward_backward_r_finite_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OLD_GRAD_SUM_GRAD_CHECKED, TOTAL_SUM_GRAD_CHECKED_FINITE, R_FINITE_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_finite_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_r_finite_grad_sum):
                old_grad_sum_grad_checked = read(OLD_GRAD_SUM_GRAD_CHECKED, inner, real)
                total_sum_grad_checked_finite = read(TOTAL_SUM_GRAD_CHECKED_FINITE, inner, real)
                feed(running_r_finite_grad_sum, old_grad_sum_grad_checked * total_sum_grad_checked_finite)
            if save_partial_results(nest):
                continue
            r_finite_grad_sum = outcome(running_r_finite_grad_sum)
            write(R_FINITE_GRAD_SUM, outer, r_finite_grad_sum)
        return status()

    return kernel


# the gradient of y_grad
def rnn_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, LENGTHS, TIME, HIDDEN_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        hidden_grad_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            part = lengths_is_None != int64(0)
            l = read(L_2, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            part_2 = part | (l < checked(0, outer, lengths, L + int64(1), logical_not(part)))
            time = read(TIME, outer, int64)
            hidden_grad_grad = read(
                HIDDEN_GRAD_GRAD,
                outer,
                real,
                checked(2, outer, checked(1, outer, time, L, part_2), L) * hidden_grad_grad_stride,
            )
            write(Y_GRAD_GRAD, outer, select(part_2, hidden_grad_grad, real(0.0)))
        return status()

    return kernel


# the gradient of h_grad
def rnn_backward_backward_h_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIDDEN_GRAD_GRAD, L, H0_GRAD_GRAD, H_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [is_in_hidden] = variant.flags
    running_h_grad_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        shift = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            h0_grad_grad = read(H0_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_h_grad_grad_sum):
                hidden_grad_grad = read(HIDDEN_GRAD_GRAD, inner, real)
                l = read(L, inner, int64)
                feed(
                    running_h_grad_grad_sum,
                    select(
                        hidden_grad_grad != real(0.0),
                        select(l == shift, hidden_grad_grad if is_in_hidden else real(0.0), real(0.0)),
                        real(0.0),
                    ),
                )
            if save_partial_results(nest):
                continue
            h_grad_grad_sum = outcome(running_h_grad_grad_sum)
            write(H_GRAD_GRAD, outer, (real(0.0) if is_in_hidden else h0_grad_grad) + h_grad_grad_sum)
        return status()

    return kernel


# the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else
#     old[s, d, n, j]
# the gradient through new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d,
#     n, j], 0)
# the gradient through total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s,
#     d], n, d, j], -most, most)
def rnn_backward_backward_total_sum_grad_checked_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        L_2, HIDDEN_GRAD_CARRY, TIME, LENGTHS, TOTAL_GRAD_GRAD, NEW_GRAD_2, TOTAL, TOTAL_SUM, OF_X,
        HIDDEN_GRAD, TOTAL_GRAD, TOTAL_SUM_GRAD_CHECKED,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [activation_is_tanh] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        lengths_is_None = scalar(1, int64)
        most = scalar(2, real)
        of_x_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            l = read(L_2, outer, int64)
            part = l - int64(-1)
            hidden_grad_carry = read(HIDDEN_GRAD_CARRY, outer, real)
            hidden_grad = select((part >= int64(0)) & (part < L), hidden_grad_carry, real(0.0))
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            new_grad = select(
                hidden_grad != real(0.0),
                select((lengths_is_None != int64(0)) | (time < lengths), hidden_grad, real(0.0)),
                real(0.0),
            )
            total_grad_grad = read(TOTAL_GRAD_GRAD, outer, real)
            new_grad_2 = read(NEW_GRAD_2, outer, real)
            part_2 = total_grad_grad * new_grad_2
            total = read(TOTAL, outer, real)
            part_3 = tanh(total)
            part_4 = real(1.0) + part_3
            part_5 = real(1.0) - part_3
            part_6 = part_5 * part_4
            part_7 = new_grad != real(0.0)
            total_grad = (
                select(
                    total_grad_grad != real(0.0),
                    select(
                        new_grad_2 != real(0.0),
                        (-(part_2 * part_4) + part_2 * part_5) * part_6 if activation_is_tanh else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_7, new_grad * part_6 if activation_is_tanh else real(0.0), real(0.0))
                + select(
                    part_7,
                    real(0.0) if activation_is_tanh else select(total > real(0.0), new_grad, real(0.0)),
                    real(0.0),
                )
            )
            total_sum = read(TOTAL_SUM, outer, real)
            of_x = read(OF_X, outer, real, checked(0, outer, time, L) * of_x_stride)
            part_8 = total_sum + of_x
            part_9 = -most
            total_sum_grad = select(
                total_grad != real(0.0),
                select(
                    most >= maximum(part_8, part_9),
                    select(part_8 > part_9, total_grad, real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            total_sum_grad_checked = select(
                total_sum_grad != real(0.0),
                select(absolute(total_sum) < real(INF), total_sum_grad, real(NAN)),
                real(0.0),
            )
            write(HIDDEN_GRAD, outer, hidden_grad)
            write(TOTAL_GRAD, outer, total_grad)
            write(TOTAL_SUM_GRAD_CHECKED, outer, total_sum_grad_checked)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_old_grad_sum_2_nest.
def rnn_backward_backward_old_grad_sum_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, R_FINITE, OLD_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_old_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_old_grad_sum):
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                r_finite = read(R_FINITE, inner, real)
                feed(running_old_grad_sum, total_sum_grad_checked * r_finite)
            if save_partial_results(nest):
                continue
            old_grad_sum = outcome(running_old_grad_sum)
            write(OLD_GRAD_SUM, outer, old_grad_sum)
        return status()

    return kernel


# the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
# the gradient that hidden has from later steps
def rnn_backward_backward_hidden_grad_carry_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OLD_GRAD_SUM, OLD, OLD_FINITE_GRAD_SUM, HIDDEN_GRAD, TIME, LENGTHS, L_2, OLD_GRAD, HIDDEN_GRAD_CARRY,
    ] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lengths_is_None = scalar(0, int64)
        L = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            old_grad_sum = read(OLD_GRAD_SUM, outer, real)
            old = read(OLD, outer, real)
            old_finite_grad_sum = read(OLD_FINITE_GRAD_SUM, outer, real)
            hidden_grad = read(HIDDEN_GRAD, outer, real)
            time = read(TIME, outer, int64)
            lengths = read(LENGTHS, outer, int64)
            old_grad = (
                old_grad_sum
                + (
                    select(absolute(old) < real(INF), old_finite_grad_sum, real(0.0))
                    + select(
                        hidden_grad != real(0.0),
                        select((lengths_is_None != int64(0)) | (time < lengths), real(0.0), hidden_grad),
                        real(0.0),
                    )
                )
            )
            l = read(L_2, outer, int64)
            part = l - int64(1)
            hidden_grad_carry = select((part >= int64(0)) & (part < L), old_grad, real(0.0))
            write(OLD_GRAD, outer, old_grad)
            write(HIDDEN_GRAD_CARRY, outer, hidden_grad_carry)
        return status()

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(OF_X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TIME, TOTAL_GRAD, TOTAL_SUM, OF_X, OF_X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        of_x_length = scalar(0, int64)
        of_x_grad_part__length = scalar(1, int64)
        of_x_grad_part__stride = scalar(2, int64)
        most = scalar(3, real)
        of_x_stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            part_2 = -most
            for inner in inner_steps():
                time = read(TIME, inner, int64)
                checked_index = checked(0, inner, time, of_x_length)
                total_grad = read(TOTAL_GRAD, inner, real)
                total_sum = read(TOTAL_SUM, inner, real)
                of_x = read(OF_X, inner, real, checked_index * of_x_stride)
                part = total_sum + of_x
                add_to(
                    OF_X_GRAD_PART,
                    inner,
                    select(
                        total_grad != real(0.0),
                        select(
                            most >= maximum(part, part_2),
                            select(part > part_2, total_grad, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    checked(1, inner, checked_index, of_x_grad_part__length) * of_x_grad_part__stride,
                )
        return status()

    return kernel


# the gradient through of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d,
#     1, j])
def rnn_backward_backward_of_x_sum_grad_checked_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_GRAD_PART, OF_X_SUM, OF_X_SUM_GRAD_CHECKED] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of_x_grad_part = read(OF_X_GRAD_PART, outer, real)
            of_x_sum = read(OF_X_SUM, outer, real)
            of_x_sum_grad_checked = select(
                of_x_grad_part != real(0.0),
                select(absolute(of_x_sum) < real(INF), of_x_grad_part, real(NAN)),
                real(0.0),
            )
            write(OF_X_SUM_GRAD_CHECKED, outer, of_x_sum_grad_checked)
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_x_grad_nest.
def rnn_backward_backward_x_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, X, X_FINITE_GRAD_SUM, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_sum = read(row_value, outer, real)
            x = read(X, outer, real)
            x_finite_grad_sum = read(X_FINITE_GRAD_SUM, outer, real)
            write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def rnn_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM_GRAD_CHECKED, W_FINITE, X, X_FINITE_GRAD_SUM, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_finite_grad_sum = read(X_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_x_grad_sum):
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                w_finite = read(W_FINITE, inner, real)
                feed(running_x_grad_sum, of_x_sum_grad_checked * w_finite)
            if save_partial_results(nest):
                continue
            x_grad_sum = outcome(running_x_grad_sum)
            write(X_GRAD, outer, x_grad_sum + select(absolute(x) < real(INF), x_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of w
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_w_grad_nest.
def rnn_backward_backward_w_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, W, W_FINITE_GRAD_SUM, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w_grad_sum = read(row_value, outer, real)
            w = read(W, outer, real)
            w_finite_grad_sum = read(W_FINITE_GRAD_SUM, outer, real)
            write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def rnn_backward_backward_w_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF_X_SUM_GRAD_CHECKED, X_FINITE, W, W_FINITE_GRAD_SUM, W_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_w_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, real)
            w_finite_grad_sum = read(W_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_w_grad_sum):
                of_x_sum_grad_checked = read(OF_X_SUM_GRAD_CHECKED, inner, real)
                x_finite = read(X_FINITE, inner, real)
                feed(running_w_grad_sum, of_x_sum_grad_checked * x_finite)
            if save_partial_results(nest):
                continue
            w_grad_sum = outcome(running_w_grad_sum)
            write(W_GRAD, outer, w_grad_sum + select(absolute(w) < real(INF), w_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of r
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     rnn_backward_backward_r_grad_nest.
def rnn_backward_backward_r_grad_tail_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [row_value, R, R_FINITE_GRAD_SUM, R_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r_grad_sum = read(row_value, outer, real)
            r = read(R, outer, real)
            r_finite_grad_sum = read(R_FINITE_GRAD_SUM, outer, real)
            write(R_GRAD, outer, r_grad_sum + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)))
        return status()

    return kernel


def rnn_backward_backward_r_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_SUM_GRAD_CHECKED, OLD_FINITE, R, R_FINITE_GRAD_SUM, R_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_r_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            r = read(R, outer, real)
            r_finite_grad_sum = read(R_FINITE_GRAD_SUM, outer, real)
            for inner in inner_steps(running_r_grad_sum):
                total_sum_grad_checked = read(TOTAL_SUM_GRAD_CHECKED, inner, real)
                old_finite = read(OLD_FINITE, inner, real)
                feed(running_r_grad_sum, total_sum_grad_checked * old_finite)
            if save_partial_results(nest):
                continue
            r_grad_sum = outcome(running_r_grad_sum)
            write(R_GRAD, outer, r_grad_sum + select(absolute(r) < real(INF), r_finite_grad_sum, real(0.0)))
        return status()

    return kernel


# the gradient of bias
def rnn_backward_backward_bias_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, OF_X_GRAD_PART, BIAS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_bias_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            of2 = read(OF2, outer, int64)
            part = of2 == int64(0)
            part_2 = of2 == int64(1)
            for inner in inner_steps(running_bias_grad_sum):
                of_x_grad_part = read(OF_X_GRAD_PART, inner, real)
                feed(
                    running_bias_grad_sum,
                    select(part, of_x_grad_part, real(0.0)) + select(part_2, of_x_grad_part, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            bias_grad_sum = outcome(running_bias_grad_sum)
            write(BIAS_GRAD, outer, bias_grad_sum)
        return status()

    return kernel


# the gradient of h0
def rnn_backward_backward_h0_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [L_2, OLD_GRAD, H0_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_h0_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        L = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_h0_grad_sum):
                l = read(L_2, inner, int64)
                part = l - int64(1)
                old_grad = read(OLD_GRAD, inner, real)
                feed(running_h0_grad_sum, select((part >= int64(0)) & (part < L), real(0.0), old_grad))
            if save_partial_results(nest):
                continue
            h0_grad_sum = outcome(running_h0_grad_sum)
            write(H0_GRAD, outer, h0_grad_sum)
        return status()

    return kernel
